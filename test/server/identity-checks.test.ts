import { randomInt } from "node:crypto";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { PASSWORD, SECRETS } from "../support/api";
import { customer, DAY_MS, decide, fetchAs, PNG, requestCheck } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();
beforeEach(() => server.settings({ identityBefore: "withdrawal" }));

const queue = async (status) =>
  (await server.must(server.ops("GET", `/ops/identity-checks?status=${status}&pageSize=100`)))
    .content;
const checkOf = async ({ id }, status = "pending") =>
  (await queue(status)).find(({ memberId }) => memberId === id);
const judge = async (member, action, body, status) =>
  server.ops("POST", `/ops/identity-checks/${(await checkOf(member, status)).id}/${action}`, body);
const standing = (member) => member.get("/wps/v2/identity-check");

describe("an identity check", () => {
  it("stands before a withdrawal and a transfer, and tells the member its result", async () => {
    const upline = await server.member({ type: 1 });
    const ana = await customer(server, { balance: 500_00, uplineId: upline.id });
    const takeOut = async () => [
      (await ana.withdraw(100_00)).errorCode,
      (await ana.sendUp(100_00)).errorCode,
    ];
    expect((await ana.deposit(100_00)).success).toBe(true);
    await server.must(requestCheck(ana));
    expect(await takeOut()).toEqual(["identity_required", "identity_required"]);
    expect((await requestCheck(ana)).errorCode).toBe("identity_check_exists");

    const { seq } = await ana.snapshot();
    await server.must(judge(ana, "reject", { reason: "Blurred" }));
    expect(await standing(ana)).toMatchObject({ status: "rejected", reason: "Blurred" });
    expect((await ana.events(seq)).map(({ type }) => type)).toEqual([
      "protection.changed",
      "message.received",
    ]);

    await server.must(requestCheck(ana, { payeeName: "ANA  cruz" }));
    await server.must(judge(ana, "approve"));
    expect(await takeOut()).toEqual([undefined, undefined]);
    await server.must(judge(ana, "reject", { reason: "Forged" }, "approved"));
    expect(await takeOut()).toEqual(["identity_required", "identity_required"]);
  });

  it("can stand before a deposit", async () => {
    await server.settings({ identityBefore: "deposit" });
    const ben = await customer(server);
    expect((await ben.deposit(100_00)).errorCode).toBe("identity_required");
    await server.must(requestCheck(ben));
    await server.must(judge(ben, "approve"));
    expect((await ben.deposit(100_00)).success).toBe(true);
  });

  it("needs both pictures, and an adult", async () => {
    const cara = await customer(server);
    const upload = (data) => cara.call("PUT", "/wps/v2/identity-check/documents/id", { data });
    expect((await upload("JVBERi0=")).errorCode).toBe("not_an_image");
    for (let tries = 0; tries < 2; tries++) await server.must(upload(PNG.toString("base64")));
    const details = { payeeName: "Ana Cruz", birthday: "1990-01-01", idNumber: "1" };
    expect((await cara.post("identity-check", details)).errorCode).toBe(
      "identity_documents_missing",
    );
    expect(
      (await requestCheck(cara, { birthday: `${new Date().getFullYear() - 6}-01-01` })).errorCode,
    ).toBe("too_young");
  });

  it("pays only the verified name, which replaces the account's only when an operator says so", async () => {
    await server.settings({ identityBefore: "never" });
    const dan = await customer(server, { balance: 500_00 });
    const earlier = await server.must(dan.withdraw(100_00));
    await server.must(requestCheck(dan, { payeeName: "Dan Reyes" }));
    expect((await checkOf(dan)).differsFrom).toBe("Ana Cruz");
    expect((await judge(dan, "approve")).errorCode).toBe("identity_differs");
    await server.must(judge(dan, "approve", { replaceDetails: true }));

    expect((await dan.withdraw(100_00)).errorCode).toBe("payee_name_mismatch");
    expect((await decide(server, earlier, "approve")).errorCode).toBe("payee_name_mismatch");
    const own = await server.must(
      dan.post("payout-accounts", { ...dan.bank, payeeName: "Dan Reyes" }),
    );
    expect((await dan.withdraw(100_00, { payoutAccountId: own.id })).success).toBe(true);
  });

  it("verifies one account for each document, however its number is typed", async () => {
    const [first, second] = [await customer(server), await customer(server)];
    await server.must(requestCheck(first, { idNumber: "P123-4567" }));
    await server.must(judge(first, "approve"));
    await server.must(requestCheck(second, { idNumber: "p １２３ 4567" }));
    expect((await checkOf(second)).alsoVerifies.id).toBe(first.id);
    expect((await judge(second, "approve")).errorCode).toBe("identity_in_use");
  });

  it("is decided by a provider, but for one whose name is not the account's", async () => {
    const checkIdentity = ({ idNumber, documents }) =>
      documents.every(({ content }) => content.equals(PNG)) && idNumber.startsWith("7")
        ? { status: "approved" }
        : { status: "rejected", reason: "Expired" };
    server.context.providers.set("checker", { checkIdentity });
    onTestFinished(() => server.context.providers.delete("checker"));
    const members = [await customer(server), await customer(server), await customer(server)];
    const details = [
      { idNumber: "71" },
      { idNumber: "81" },
      { idNumber: "72", payeeName: "Eve Lim" },
    ];
    for (const [at, member] of members.entries())
      await server.must(requestCheck(member, details[at]));
    await server.advance(1);
    const statuses = await Promise.all(
      members.map(async (member) => (await standing(member)).status),
    );
    expect(statuses).toEqual(["approved", "rejected", "pending"]);
  });

  it("keeps documents encrypted, logs who opens one, and deletes them in time", async () => {
    await server.settings({ identityKeptDays: 1 });
    const [fay, idNumber] = [await customer(server), String(randomInt(1e12, 1e13))];
    await server.must(requestCheck(fay, { idNumber }));
    const stored = JSON.stringify(
      await server.query(
        "select * from identity_checks c join identity_documents on check_id = c.id",
      ),
    );
    for (const secret of [idNumber, PNG.toString("base64")]) expect(stored).not.toContain(secret);

    const path = `/ops/identity-documents/${(await checkOf(fay)).documents[0].id}`;
    const open = () => fetchAs(server, SECRETS.OPERATOR_KEY, path);
    expect(Buffer.from(await (await open()).arrayBuffer())).toEqual(PNG);
    expect((await fetchAs(server, fay.token, path)).status).toBe(401);
    const { content } = await server.must(server.ops("GET", `/ops/members/${fay.id}/log`));
    expect(content[0].summary).toBe(`${fay.username}'s identity document opened`);

    await server.must(judge(fay, "approve"));
    await server.advance(DAY_MS);
    expect((await open()).status).toBe(404);
    expect(await checkOf(fay, "approved")).toMatchObject({ idNumber: null, documents: [] });
  });
});

it("says on a withdrawal's row what deserves a look", async () => {
  await server.settings({ identityBefore: "never" });
  const [gil, hal] = [await customer(server), await customer(server)];
  await server.query(
    `update payout_accounts set created_at = '2020-01-01' where member_id = '${gil.id}'`,
  );
  const warningsOf = async ({ id }) =>
    (await server.must(server.ops("GET", "/ops/withdrawals?pageSize=100"))).content.find(
      (row) => row.id === id,
    ).warnings;
  const deposit = await gil.order(1_000_00);
  await server.pay(deposit);
  const unplayed = await server.must(gil.withdraw(100_00));
  await (await gil.play()).round(500_00, 500_00);
  const played = await server.must(gil.withdraw(100_00));
  expect([await warningsOf(unplayed), await warningsOf(played)]).toEqual([["barelyPlayed"], []]);

  const { id: payoutAccountId } = await server.must(gil.post("payout-accounts", hal.bank));
  const doubtful = await server.must(gil.withdraw(100_00, { payoutAccountId }));
  let cookie = "";
  for (const { username } of [gil, hal]) {
    const { headers } = await fetch(`${server.url}/wps/session/login`, {
      method: "POST",
      headers: { cookie, "content-type": "application/json" },
      body: JSON.stringify({ username, password: PASSWORD, type: "username" }),
    });
    cookie = /riverboat_browser=[^;]+/.exec(headers.get("set-cookie"))[0];
  }
  await server.must(
    server.ops("POST", `/ops/deposits/${deposit.id}/chargeback`, { reason: "Bank" }),
  );
  await server.must(
    server.ops("POST", `/ops/members/${gil.id}/reset`, { reason: "Call", password: true }),
  );
  await server.must(server.ops("POST", `/ops/members/${gil.id}/lock`, { reason: "Fraud" }));
  await server.settings({ identityBefore: "withdrawal" });
  expect(await warningsOf(doubtful)).toEqual([
    "newAccount",
    "recovery",
    "sharedAccount",
    "sharedDevice",
    "locked",
    "debt",
    "unverified",
  ]);
});
