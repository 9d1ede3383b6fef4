import { screen } from "@testing-library/react";
import { expect, it } from "vitest";
import {
  getBranches,
  getTeamBets,
  getTeamTransactions,
} from "../../src/protocol/agents/team-calls";
import { withVirtualTime } from "../support/client";
import { renderPortal } from "../support/portal";

withVirtualTime();

async function openReport(page, { path }) {
  const portal = await renderPortal({ route: `/agentHome/${page}`, member: { type: 1 } });
  await portal.advance(5_000);
  const value = { content: [{ name: "newcomer" }], totalRows: 1, totalPages: 1 };
  portal.server.reply({ path, value, always: true });
  return portal;
}

it.each([
  ["agentTeamBetting", getTeamBets],
  ["agentUserLoss", getBranches],
])("reads %s again when the team's figures change, and not before", async (page, call) => {
  const { run, advance } = await openReport(page, call);
  await advance(10_000);
  expect(screen.queryByText("newcomer")).toBeNull();
  await run({ latest: { topic: "team", data: { size: 1 } } });
  await advance(3_000);
  await advance(200);
  expect(screen.queryByText("newcomer")).not.toBeNull();
});

it("shows a downline's transaction that only a hint tells of", async () => {
  const { run, advance } = await openReport("agentTeamTransactions", getTeamTransactions);
  await advance(10_000);
  expect(screen.queryByText("newcomer")).toBeNull();
  await run({ frame: ["stale", { subjects: ["team"] }] });
  await advance(200);
  expect(screen.queryByText("newcomer")).not.toBeNull();
});
