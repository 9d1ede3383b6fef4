import { expect, it } from "vitest";
import { getContracts } from "../../src/protocol/live/calls";
import { connected, wait, withVirtualTime } from "../support/client";

withVirtualTime();

const SALARY = { type: "salary.settled", data: { amount: 1_00 } };

function setPolicy(server, AGENTPOLICY3) {
  const { data } = server.state.topics.status;
  const whitelabel = { ...data.info.whitelabel, AGENTPOLICY3 };
  server.latest("status", { ...data, info: { ...data.info, whitelabel } });
}

it("shows and polls no contracts while the agent policy is off", async () => {
  const { server, contracts, callsTo } = await connected();
  server.event({ type: "contract.requested" });
  setPolicy(server, false);
  await wait(130_000);
  expect([contracts.pending.length, callsTo(getContracts).length]).toEqual([0, 1]);

  setPolicy(server, true);
  await wait(200);
  expect([contracts.pending.length, callsTo(getContracts).length]).toEqual([1, 2]);
});

it("learns a new role from a promotion, and from a change of policy", async () => {
  const { server, login } = await connected();
  server.account.info.role = "agent";
  server.event({ type: "role.changed" });
  await wait(200);
  expect(login.member.role).toBe("agent");

  server.account.info.role = "member";
  setPolicy(server, false);
  await wait(200);
  expect(login.member.role).toBe("member");
});

it("pays a muted salary without a notice", async () => {
  const { server, runtime, wallet, notices } = await connected();
  runtime.setPreferences({ salaryMuted: true });
  server.event(SALARY, { type: "message.received" });
  await wait(200);
  expect([wallet.balance, notices.history.map(({ event }) => event.type)]).toEqual([
    101_00,
    ["message.received"],
  ]);
});

it("keeps a message in the history through hours of salaries", async () => {
  const { server, notices } = await connected();
  server.event({ type: "message.received" });
  for (let period = 0; period < 60; period++) {
    server.event(SALARY);
    await wait(200);
  }
  expect([notices.history.length, notices.history.at(-1).event.type]).toEqual([
    50,
    "message.received",
  ]);
});
