import { describe, expect, it } from "vitest";
import { wordingOf } from "../../src/protocol/cashier/withdrawal-calls";
import { SECRETS } from "../support/api";
import {
  BANK,
  customer,
  DAY_MS,
  decide,
  exported,
  fetchAs,
  HOUR_MS,
  PNG,
} from "../support/cashier";
import { range, withServer } from "../support/server";

const server = withServer();

async function requested(amount = 300_00) {
  const member = await customer(server, { balance: 1000_00 });
  return { member, order: await server.must(member.withdraw(amount)) };
}

async function paidIn(...amounts) {
  const { member, order } = await requested();
  await decide(server, order, "approve");
  for (const amount of amounts) await server.must(decide(server, order, "pay", { amount }));
  const { parts } = await member.withdrawal(order);
  const answer = (action, body) => member.post(`withdrawals/${order.id}/${action}`, body);
  const dispute = async ({ id }) =>
    answer("dispute", { partId: id, proofIds: [(await member.upload()).value.id] });
  return { member, order, parts, answer, dispute };
}

const stepsOf = async (member, order) =>
  (await member.withdrawal(order)).steps.map(({ kind, amount }) => `${kind} ${amount / 100}`);

it("holds the amount, and tells each step with the wallet as it then stands", async () => {
  const { member, answer } = await paidIn(undefined);
  await answer("confirm");

  const events = (await member.events(1)).filter(({ type }) => type === "withdrawal.updated");
  expect(
    events.map(({ data: { status, wallet } }) => [
      status,
      wallet.balance,
      wallet.held,
      wallet.version,
    ]),
  ).toEqual([
    ["pending", 700_00, 300_00, 4],
    ["approved", 700_00, 300_00, 4],
    ["paid", 700_00, 0, 7],
    ["received", 700_00, 0, 7],
  ]);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("gives a rejected withdrawal back once, and writes why in the member's language", async () => {
  const { member, order } = await requested();
  await member.call("PUT", "/wps/v2/member/language", { language: "TH" });
  for (const reason of ["{{amount}} $t(common.done) <b>", "again"])
    expect((await decide(server, order, "reject", { reason })).value.status).toBe("rejected");

  expect(await member.wallet()).toMatchObject({ balance: 1000_00, held: 0 });
  expect((await member.get("/wps/v2/messages")).content.map(({ content }) => content)).toEqual([
    "คืนเงิน ₱300.00 เข้ายอดคงเหลือแล้ว เหตุผล: {{amount}} $t(common.done) <b>",
  ]);
  for (const action of ["approve", "pay"])
    expect((await decide(server, order, action)).errorCode).toBe("withdrawal_moved_on");
});

it("pays nothing before approval, nor more than is held, nor twice for one key", async () => {
  const { member, order } = await requested();
  expect((await decide(server, order, "pay")).errorCode).toBe("withdrawal_moved_on");
  await decide(server, order, "approve");
  await Promise.all([1, 2].map(() => decide(server, order, "pay", { amount: 100_00 }, order.id)));
  const tooMuch = await decide(server, order, "pay", { amount: 200_01 });
  expect([tooMuch.errorCode, (await member.wallet()).held]).toEqual([
    "amount_out_of_range",
    200_00,
  ]);
});

describe("a payment in parts", () => {
  it("is received once it is all paid and every part is confirmed", async () => {
    const { member, order, parts, answer } = await paidIn(100_00);
    expect((await answer("confirm", { partId: parts[0].id })).value.status).toBe("paid");
    await decide(server, order, "pay", { amount: 50_00 });
    await decide(server, order, "pay");
    for (let click = 0; click < 2; click++)
      expect((await answer("confirm")).value.status).toBe("received");
    expect((await stepsOf(member, order)).slice(2)).toEqual([
      "paid 100",
      "received 100",
      "paid 50",
      "paid 150",
      "received 200",
    ]);
  });

  it("gives back only the rest when it is rejected halfway", async () => {
    const { member, order, answer } = await paidIn(100_00);
    await decide(server, order, "reject", { reason: "The bank refused the rest" });
    expect((await answer("confirm")).value.status).toBe("received");
    expect(await member.wallet()).toMatchObject({ balance: 900_00, held: 0 });
  });

  it("counts 30 minutes of silence as received, but not for a disputed part", async () => {
    const { member, order, parts, dispute } = await paidIn(100_00, 200_00);
    await dispute(parts[1]);
    const statuses = async () => (await member.withdrawal(order)).parts.map(({ status }) => status);
    await server.advance(25 * 60_000);
    expect(await statuses()).toEqual(["paid", "disputed"]);
    await server.advance(5 * 60_000);
    expect(await statuses()).toEqual(["received", "disputed"]);
  });

  it("takes a dispute for 7 days after silence, but never after a confirmation", async () => {
    const { member, order, parts, answer, dispute } = await paidIn(50_00, 100_00, 150_00);
    await answer("confirm", { partId: parts[0].id });
    await server.advance(HOUR_MS / 2);
    await server.advance(7 * DAY_MS - HOUR_MS);
    const disputable = async () =>
      (await member.get("/wps/v2/withdrawals")).recent.flatMap((withdrawal) =>
        withdrawal.parts.filter(({ disputeBy }) => disputeBy).map(({ amount }) => amount),
      );
    expect(await disputable()).toEqual([100_00, 150_00]);
    expect((await dispute(parts[0])).errorCode).toBe("withdrawal_moved_on");
    expect((await dispute(parts[1])).value.status).toBe("disputed");

    await server.must(decide(server, order, "resolve", { outcome: "received" }));
    expect((await dispute(parts[1])).errorCode).toBe("withdrawal_moved_on");
    await server.advance(HOUR_MS);
    expect(await disputable()).toEqual([]);
    expect((await dispute(parts[2])).errorCode).toBe("withdrawal_moved_on");
  });
});

it("reads as partly paid, and then partly received, when its rest was rejected", async () => {
  const { member, order, answer } = await paidIn(100_00);
  await server.must(decide(server, order, "reject", { reason: "Daily limit" }));
  expect(await member.withdrawal(order)).toMatchObject({ amount: 300_00, paid: 100_00, held: 0 });
  expect((await member.get("/wps/v2/messages")).content[0].content).toMatch(/^The unpaid ₱200\.00/);

  const wording = async () => (await exported(server, member, "withdrawals")).rows[0].slice(2, 5);
  expect(await wording()).toEqual(["Partly paid", "300.00", "100.00"]);
  await answer("confirm");
  expect(await wording()).toEqual(["Partly received", "300.00", "100.00"]);
});

it("marks a locked member's withdrawal, and approves or pays it only despite the lock", async () => {
  const { member, order } = await requested();
  await server.must(server.ops("POST", `/ops/members/${member.id}/lock`, { reason: "Stolen?" }));
  const listed = async (status) =>
    (await server.must(server.ops("GET", `/ops/withdrawals?status=${status}`))).content
      .filter(({ id }) => id === order.id)
      .map(({ lockReason }) => lockReason);

  expect(await listed("pending")).toEqual(["Stolen?"]);
  expect((await decide(server, order, "approve")).errorCode).toBe("member_locked");
  await server.must(decide(server, order, "approve", { despiteLock: true }));
  expect([await listed("payable"), await listed("locked")]).toEqual([[], ["Stolen?"]]);
  expect((await decide(server, order, "pay")).errorCode).toBe("member_locked");
  await server.must(decide(server, order, "pay", { amount: 100_00, despiteLock: true }));

  await server.must(server.ops("POST", `/ops/members/${member.id}/unlock`, {}));
  expect([await listed("payable"), await listed("locked")]).toEqual([[null], []]);
  await server.must(decide(server, order, "pay"));
});

it.each([
  ["received", "received", 700_00, "forced 300"],
  ["refunded", "rejected", 1000_00, "refunded 300"],
])("closes a dispute as %s, once", async (outcome, status, balance, step) => {
  const { member, order, parts, dispute } = await paidIn(undefined);
  expect((await dispute(parts[0])).value.status).toBe("disputed");
  expect((await decide(server, order, "resolve", { outcome })).value.status).toBe(status);
  expect((await decide(server, order, "resolve", { outcome: "refunded" })).status).toBe(409);
  expect([await member.balance(), (await stepsOf(member, order)).at(-1)]).toEqual([balance, step]);
  expect(wordingOf((await member.record("withdrawals")).content[0])).toBe(outcome);
  expect(wordingOf((await member.get("/wps/v2/withdrawals")).recent[0])).toBe(outcome);
});

it.each([
  [{ amount: 0 }, "invalid_request", /must not be zero/],
  [{ amount: -100_00 }, "invalid_request", /must not be negative/],
  [{ amount: 100_00.5 }, "invalid_request", /whole number/],
  [{ amount: "10000" }, "invalid_request", /must be a number/],
  [{ amount: 99_99 }, "amount_out_of_range", /at least 10000/],
  [{ amount: 50_000_01 }, "amount_out_of_range", /at most 5000000/],
  [{ amount: 500_01 }, "insufficient_funds", /too low/],
  [{ paymentPassword: "000000" }, "wrong_payment_password", /payment password/],
  [{ payoutAccountId: "x" }, "payout_account_not_found", /payout account/],
])("refuses %j with its own message, and moves nothing", async (fields, errorCode, message) => {
  const member = await customer(server, { balance: 500_00 });
  expect(await member.withdraw(100_00, fields)).toMatchObject({
    errorCode,
    message: expect.stringMatching(message),
  });
  expect([(await member.snapshot()).seq, (await member.record("withdrawals")).totalRows]).toEqual([
    3, 0,
  ]);
});

it("makes one withdrawal of a double click, and tells a reloaded page what became of it", async () => {
  const member = await customer(server, { balance: 500_00 });
  const [first, second] = await Promise.all([1, 2].map(() => member.withdraw(100_00, {}, "once")));
  expect([second, await member.balance()]).toEqual([first, 400_00]);
  expect(await member.get("/wps/v2/outcomes?call=POST+/wps/v2/withdrawals&key=once")).toEqual({
    committed: true,
    result: first.value,
  });
});

it("keeps a withdrawal and its account from other members, and shows the operator the whole number", async () => {
  const { member, order, parts } = await paidIn(undefined);
  const other = await customer(server, { balance: 500_00 });
  const replies = await Promise.all([
    other.call("GET", `/wps/v2/withdrawals/${order.id}`),
    other.post(`withdrawals/${order.id}/confirm`),
    other.post(`withdrawals/${order.id}/dispute`, { partId: parts[0].id, proofIds: ["x"] }),
    other.withdraw(100_00, { payoutAccountId: member.account.id }),
    other.call("DELETE", `/wps/v2/payout-accounts/${member.account.id}`),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(Array(5).fill(404));

  const { content } = await server.must(server.ops("GET", "/ops/withdrawals?status=paid"));
  expect(content.find(({ id }) => id === order.id).account.number).toBe(member.bank.number);
  expect((await member.withdrawal(order)).account.number).toBe("••••7890");
});

describe("payout accounts", () => {
  it("are in one name, kept once each, and at most five", async () => {
    const member = await customer(server);
    const add = (fields) => member.post("payout-accounts", { ...BANK, ...fields });
    expect((await add({ number: `００${member.bank.number.slice(2)}` })).value.id).toBe(
      member.account.id,
    );
    expect((await add({ payeeName: "Ben Cruz" })).errorCode).toBe("payee_name_mismatch");
    expect((await add({ number: "12;34" })).message).toMatch(/^number: must be 4 to 34/);
    expect((await add({ paymentPassword: "1" })).errorCode).toBe("wrong_payment_password");

    const replies = [];
    for (const index of range(1, 5))
      replies.push(await add({ number: `9000${index}`, payeeName: "ANA  CRUZ" }));
    expect(replies.map(({ errorCode }) => errorCode)).toEqual([
      ...Array(4).fill(undefined),
      "too_many_payout_accounts",
    ]);
  });

  it("keep a Thai name unchanged", async () => {
    const member = await server.member({ paymentPassword: BANK.paymentPassword });
    const payeeName = "น้ำผึ้งศรีสุขใจดี";
    await member.call("POST", "/wps/v2/payout-accounts", { ...BANK, payeeName });
    expect(await member.get("/wps/v2/payout-accounts")).toMatchObject({
      accounts: [{ payeeName }],
      payeeName,
    });
  });

  it("take no new withdrawal once removed, and still the one under way", async () => {
    const { member, order } = await requested();
    await member.call("DELETE", `/wps/v2/payout-accounts/${member.account.id}`);
    expect((await member.get("/wps/v2/payout-accounts")).accounts).toEqual([]);
    expect((await member.withdraw(100_00)).errorCode).toBe("payout_account_not_found");
    expect((await decide(server, order, "approve")).value.status).toBe("approved");
  });
});

describe("a proof image", () => {
  const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
  const JPEG = hex(
    "ffd8 ffe0 0004 0000 ffc2 000b 08 0001 0001 01 011100 ffda 0008 010100003f00 7f ffd9",
  );
  const padded = (size) => Buffer.concat([PNG, Buffer.alloc(size - PNG.length)]);
  const huge = Buffer.concat([PNG.subarray(0, 16), hex("0000ffff 0000ffff"), PNG.subarray(24)]);

  it.each([
    ["a JPEG", JPEG, undefined],
    ["5 MB", padded(5 * 1024 * 1024), undefined],
    ["a byte more", padded(5 * 1024 * 1024 + 1), "image_too_large"],
    ["an SVG", Buffer.from("<svg onload='alert(1)'/>"), "not_an_image"],
    [
      "text behind a PNG's signature",
      Buffer.concat([PNG.subarray(0, 8), Buffer.from("<html>".repeat(9))]),
      "not_an_image",
    ],
    ["half a PNG", PNG.subarray(0, 50), "not_an_image"],
    ["half a JPEG", JPEG.subarray(0, -2), "not_an_image"],
    ["four gigapixels", huge, "not_an_image"],
  ])("that is %s is judged by its content", async (_case, file, errorCode) => {
    const member = await customer(server);
    expect((await member.upload(file)).errorCode).toBe(errorCode);
  });

  it("is fetched only by its owner and the operator", async () => {
    const [owner, other] = await Promise.all([customer(server), customer(server)]);
    const { id } = await server.must(owner.upload());
    const own = await fetchAs(server, owner.token, `/wps/v2/uploads/${id}`);
    expect([own.headers.get("content-type"), Buffer.from(await own.arrayBuffer())]).toEqual([
      "image/png",
      PNG,
    ]);
    expect((await fetchAs(server, other.token, `/wps/v2/uploads/${id}`)).status).toBe(404);
    expect((await fetchAs(server, SECRETS.OPERATOR_KEY, `/ops/uploads/${id}`)).ok).toBe(true);
  });

  it("must be the member's own, one to three a dispute, and is cleared if it is not used", async () => {
    const { member, parts, answer } = await paidIn(undefined);
    const ids = (await Promise.all(range(1, 13).map(() => member.upload()))).flatMap(
      ({ value }) => value?.id ?? [],
    );
    const foreign = (await (await customer(server)).upload()).value.id;
    const disputeWith = async (proofIds) =>
      (await answer("dispute", { partId: parts[0].id, proofIds })).status;

    expect(ids).toHaveLength(12);
    expect([
      await disputeWith([]),
      await disputeWith(ids.slice(0, 4)),
      await disputeWith([foreign]),
      await disputeWith(ids.slice(0, 3)),
    ]).toEqual([400, 400, 404, 200]);

    await server.advance(HOUR_MS);
    const statusOf = async (id) =>
      (await fetchAs(server, member.token, `/wps/v2/uploads/${id}`)).status;
    expect([await statusOf(ids[2]), await statusOf(ids[3])]).toEqual([200, 404]);
  });
});
