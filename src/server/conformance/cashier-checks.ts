import { randomUUID } from "node:crypto";
import { createDeposit, getDeposit } from "../../protocol/cashier/deposit-calls";
import { accountNumber, addPayoutAccount } from "../../protocol/cashier/payout-account-calls";
import {
  approveWithdrawal,
  getWithdrawal,
  requestWithdrawal,
} from "../../protocol/cashier/withdrawal-calls";
import { moneyOf } from "../providers/provider";
import type { Counterpart } from "./counterpart";
import { type Checks, PAYMENT_PASSWORD as paymentPassword, type Fixture, same } from "./fixture";

/** As a fraction of the whole unit, a float does not hold it exactly. */
const AMOUNT = 1_024_10;

export function paymentChecks(
  fixture: Fixture,
  payment: NonNullable<Counterpart["payment"]>,
): Checks {
  async function ordered() {
    const member = await fixture.member();
    const { id } = await fixture.call(
      createDeposit,
      { amount: AMOUNT, channel: fixture.name },
      member,
    );
    const facts = { depositId: id, paymentId: randomUUID(), amount: AMOUNT, forged: false };
    return {
      paid: (more?: object) => payment({ ...facts, ...more }),
      state: async () => [
        (await fixture.call(getDeposit, { id }, member)).status,
        await member.balance(),
      ],
    };
  }

  return {
    async "A payment is credited once, however often it is reported"() {
      const order = await ordered();
      same("Accepted", await fixture.repeat(order.paid()), true);
      same("Status and balance", await order.state(), ["credited", AMOUNT]);
    },
    async "A forged or cut-off payment is refused"() {
      const order = await ordered();
      const forged = await order.paid({ forged: true });
      const accepted = [
        await fixture.send(forged),
        await fixture.send({ ...forged, body: forged.body.slice(0, 9) }),
      ];
      same("Accepted", accepted, [false, false]);
      same("Status and balance", await order.state(), ["pending", 0]);
    },
    async "A payment of another amount goes to review"() {
      const order = await ordered();
      await fixture.send(order.paid({ amount: AMOUNT - 1 }));
      same("Status and balance", await order.state(), ["review", 0]);
    },
  };
}

export function payoutChecks(
  fixture: Fixture,
  payouts: NonNullable<Counterpart["payouts"]>,
): Checks {
  const { db, jobs, providers, installation } = fixture.server.context;
  const account = {
    ...payouts.account,
    number: accountNumber.parse(payouts.account.number),
    payeeName: "Conformance Check",
  };
  const order = (id: string) => ({
    id,
    amount: AMOUNT,
    account,
    ...moneyOf(installation.settings),
  });
  const sender = () => {
    const found = providers.get(fixture.name)?.payouts;
    if (!found) throw new Error("The module has no payouts");
    return found;
  };

  async function approved() {
    const member = await fixture.member(AMOUNT);
    const kept = await fixture.call(addPayoutAccount, { ...account, paymentPassword }, member);
    const asked = { amount: AMOUNT, payoutAccountId: kept.id, paymentPassword };
    const withdrawal = await fixture.call(requestWithdrawal, asked, member);
    await fixture.call(approveWithdrawal, withdrawal);
    await jobs.runAll();
    const { id } = await db
      .selectFrom("provider_orders")
      .select("id")
      .where("withdrawal_id", "=", withdrawal.id)
      .executeTakeFirstOrThrow(() => new Error("The module did not accept the account"));
    return {
      id,
      report: (status: "paid" | "reversed", forged = false) =>
        payouts.report({ id, amount: AMOUNT, status, forged }),
      state: async () => [
        (await fixture.call(getWithdrawal, withdrawal, member)).paid,
        await member.balance(),
      ],
    };
  }

  return {
    async "A payout is made once, though it is sent twice"() {
      const { id } = await approved();
      await sender().send(order(id));
      same("Payouts made", await payouts.countOf(id), 1);
    },
    async "A payout that was sent is found, and one that was not is not"() {
      const found = async (id: string) => (await sender().find(order(id))) !== undefined;
      same("Found", [await found((await approved()).id), await found(randomUUID())], [true, false]);
    },
    async "A reversal gives a paid withdrawal back once, and a forged one does not"() {
      const payout = await approved();
      await fixture.repeat(payout.report("paid"));
      same("Forgery accepted", await fixture.send(payout.report("reversed", true)), false);
      same("Paid out, and balance", await payout.state(), [AMOUNT, 0]);
      await fixture.repeat(payout.report("reversed"));
      same("Paid out, and balance", await payout.state(), [0, AMOUNT]);
    },
  };
}
