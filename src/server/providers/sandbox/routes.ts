import { reportPayment, vendorBalance } from "../../../protocol/calls/hooks";
import { finishPayment, getPayment, openTable, rollDice } from "../../../protocol/calls/sandbox";
import { findDeposit } from "../../modules/cashier/deposits";
import { findGameSession } from "../../modules/games/game-sessions";
import type { Module } from "../../modules/module";
import type { DiceEngine } from "./dice";
import type { SendHook } from "./hook-sender";
import { SANDBOX } from "./provider";

/** The back end of the sandbox's own pages. It moves money only by sending signed hooks. */
export function sandboxModule(sendHook: SendHook, dice: DiceEngine): Module {
  return ({ serve, jobs, db, installation }) => {
    async function readPayment(depositId: string) {
      const { amount, status } = await findDeposit(db, depositId, { channel: SANDBOX });
      return { amount, status, currency: installation.settings.currency };
    }

    serve(getPayment, ({ input }) => readPayment(input.depositId));

    serve(finishPayment, async ({ input }) => {
      const payment = await readPayment(input.depositId);
      return {
        ...payment,
        ...(await sendHook(reportPayment, { ...input, amount: payment.amount })),
      };
    });

    serve(openTable, async ({ input }) => {
      const wallet = await sendHook(vendorBalance, input);
      const { gameName, iconUrl } = await findGameSession(db, SANDBOX, input.gameToken);
      return { gameName, iconUrl, wallet };
    });

    serve(rollDice, ({ input }) => dice.roll(input));
    jobs.add("finish interrupted sandbox rounds", () => dice.finishInterrupted());
  };
}
