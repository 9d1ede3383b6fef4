import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { callName } from "../../src/protocol/call";
import { customer, DAY_MS, decide, fetchAs } from "../support/cashier";
import { operator } from "../support/operators";
import { range, withServer } from "../support/server";

const server = withServer();
const staff = {};

/** Written apart from the server's own table. */
const READS = "basic readMembers readBooks";
const PERMITTED = {
  owner: `${READS} readLog moveMoney lockMembers helpMembers checkIdentity moderate editContent manage`,
  finance: `${READS} moveMoney lockMembers`,
  support: "basic readMembers lockMembers helpMembers checkIdentity moderate",
  content: "basic moderate editContent",
  auditor: `${READS} readLog`,
};
const CALLS = ALL_CALLS.filter(({ access }) => access.includes("operator"));

beforeAll(async () => {
  for (const role of Object.keys(PERMITTED)) staff[role] = await operator(server, role, role);
  await server.settings({ secondApprovalAbove: 1_000_00, pointValue: 1_00 });
});

describe("roles", () => {
  it.each(Object.entries(PERMITTED))("%s can make its calls and no others", async (role, has) => {
    const wrong = [];
    for (const call of CALLS.filter((one) => callName(one) !== "DELETE /ops/session")) {
      // The guard answers before the request is read, so one that is malformed changes nothing.
      const path = call.path.replace(/:\w+/g, "-");
      const { token } = staff[role];
      const { status } = await (call.method === "GET"
        ? fetchAs(server, token, `${path}?pageNo=0`)
        : server.send(call.method, path, { token, raw: "[]" }));
      const isPermitted = has.split(" ").includes(call.permission);
      if (!call.permission || status === 401 || (status !== 403) !== isPermitted)
        wrong.push(callName(call));
    }
    expect(wrong).toEqual([]);
  });

  it("lets an auditor change nothing, and the content role read nothing of a member's", () => {
    const of = (role) =>
      CALLS.filter(({ permission }) => PERMITTED[role].split(" ").includes(permission));
    const writes = of("auditor").filter(({ method }) => method !== "GET");
    expect(writes.filter(({ path }) => !path.startsWith("/ops/session"))).toEqual([]);
    expect(of("content").filter(({ personal }) => personal)).toEqual([]);
  });

  it("lets only an owner widen the edge that salaries are paid from", async () => {
    const draft = { code: "thin", name: "Thin", gameType: "MINI", vendor: "V", provider: "other" };
    const add = (more) => staff.content.call("POST", "/ops/games", { ...draft, ...more });
    expect((await add({ returnPpm: 900_000 })).errorCode).toBe("return_needs_owner");
    const { id } = await server.must(add({ returnPpm: 995_000 }));
    const state = (by, returnPpm) => by.call("PUT", `/ops/games/${id}`, { ...draft, returnPpm });
    expect((await state(staff.content, undefined)).errorCode).toBe("return_needs_owner");
    await server.must(state(staff.owner, 960_000));
    await server.must(state(staff.content, 960_000));

    const data = btoa("code,name,type,vendor,provider,rtp\nthin,Thin,MINI,V,other,80");
    const imported = await staff.content.call("POST", "/ops/catalogue/import", { data });
    expect(imported.errorCode).toBe("return_needs_owner");
  });

  it("changes only by another owner, and at once", async () => {
    const kim = await operator(server, "kim", "support");
    const change = (by, name, role) => by.call("POST", `/ops/operators/${name}/role`, { role });
    expect((await change(kim, "kim", "owner")).errorCode).toBe("forbidden");
    expect((await change(staff.owner, "OWNER", "auditor")).errorCode).toBe("own_account");
    await server.must(change(staff.owner, "kim", "auditor"));
    expect((await kim.call("GET", "/ops/log")).status).toBe(200);
  });
});

describe("a second approval", () => {
  const give = (by, { id }, amount, key = randomUUID()) =>
    by.call("POST", "/ops/adjustments", { memberId: id, amount, reason: "Goodwill" }, key);
  const answer = (by, { value }, action = "approve") =>
    by.call("POST", `/ops/approvals/${value.id}/${action}`, { reason: "No" });
  const nextDay = () => server.query(`update approvals set at = at - interval '${DAY_MS} ms'`);

  it("holds a large adjustment until another who moves money approves it, once", async () => {
    const member = await server.member();
    const asked = await give(staff.finance, member, 5_000_00, "large");
    expect([asked.errorCode, await member.balance()]).toEqual(["approval_needed", 0]);
    expect((await give(staff.finance, member, 5_000_00, "large")).value).toEqual(asked.value);
    expect((await staff.auditor.call("GET", "/ops/approvals")).value.content).toMatchObject([
      { operator: "finance", summary: `${member.username}'s balance adjusted by ₱5,000.00` },
    ]);
    expect((await answer(staff.finance, asked)).errorCode).toBe("own_request");
    expect((await answer(staff.support, asked)).errorCode).toBe("forbidden");

    await Promise.all(range(1, 4).map(() => answer(staff.owner, asked)));
    expect((await give(staff.finance, member, 5_000_00, "large")).value.wallet.balance).toBe(
      5_000_00,
    );
    expect(await member.balance()).toBe(5_000_00);
  });

  it("does nothing once rejected or lapsed", async () => {
    const member = await server.member();
    const [first, second] = [
      await give(staff.owner, member, 2_000_00),
      await give(staff.owner, member, 2_000_00),
    ];
    await server.must(answer(staff.owner, first, "reject"));
    expect((await answer(staff.finance, first)).errorCode).toBe("approval_not_found");
    await server.query("update approvals set at = at - interval '7 days'");
    expect((await answer(staff.finance, second)).errorCode).toBe("approval_not_found");
  });

  it("is not avoided by splitting, over calls made together, members, operators or kinds of gift", async () => {
    const members = await Promise.all(range(1, 5).map(() => server.member()));
    const replies = await Promise.all(members.map((member) => give(staff.finance, member, 400_00)));
    expect(replies.filter(({ success }) => success)).toHaveLength(2);

    const paid = members[replies.findIndex(({ success }) => success)];
    const post = (path, body) =>
      staff.owner.call("POST", path, { memberId: paid.id, ...body }, randomUUID());
    const tries = [
      await give(staff.owner, paid, 601_00),
      await post("/ops/rewards", { prize: { form: "cash", amount: 601_00 } }),
      await post("/ops/rewards", { prize: { form: "goldenEgg" } }),
      await post("/ops/point-adjustments", { points: 601, reason: "Goodwill" }),
    ];
    expect(tries.map(({ errorCode }) => errorCode)).toEqual(Array(4).fill("approval_needed"));
    expect((await give(staff.owner, { id: paid.id.toUpperCase() }, 601_00)).success).toBe(false);
    await nextDay();
    expect((await give(staff.finance, paid, 1_000_00)).success).toBe(true);
  });

  it("adds up a member's withdrawals, and takes a second operator's own approval", async () => {
    const member = await customer(server, { balance: 2_000_00 });
    const [first, second] = [
      await server.must(member.withdraw(600_00)),
      await server.must(member.withdraw(600_00)),
    ];
    const step = (by, { id }, action = "approve") =>
      by.call("POST", `/ops/withdrawals/${id}/${action}`, {}, randomUUID());
    expect((await step(staff.finance, first)).success).toBe(true);
    expect((await step(staff.finance, first)).success).toBe(true);
    for (let tries = 0; tries < 2; tries++)
      expect((await step(staff.finance, second)).errorCode).toBe("approval_needed");
    expect((await step(staff.finance, second, "pay")).errorCode).toBe("withdrawal_moved_on");
    expect((await step(staff.owner, second)).value.status).toBe("approved");
  });

  it("is not asked of the key, nor of the only operator who moves money", async () => {
    const member = await customer(server, { balance: 9_000_00 });
    await server.must(decide(server, await server.must(member.withdraw(9_000_00)), "approve"));
    await server.must(server.ops("POST", "/ops/operators/finance/disable"));
    expect((await give(staff.owner, member, 9_000_00)).success).toBe(true);
  });
});
