import { reportPayment } from "../../protocol/providers/calls";
import {
  finishPayment,
  finishRound,
  getPayment,
  openTable,
  openTrial,
  playRound,
} from "../../protocol/sandbox/calls";
import type { Module } from "../module";
import { findDeposit } from "../modules/cashier";
import type { SendHook } from "../providers/hook-sender";
import { SANDBOX } from "./provider";
import type { SandboxVendor } from "./vendor";

/** The back end of the sandbox's own pages. It moves money only by sending signed hooks. */
export function sandboxModule(sendHook: SendHook, { tables, rounds }: SandboxVendor): Module {
  return ({ serve, jobs, db, installation }) => {
    async function readPayment(depositId: string) {
      const { amount, status } = await findDeposit(db, depositId, { channel: SANDBOX });
      const { currency, currencyDecimals } = installation.settings;
      return { amount, status, currency, currencyDecimals };
    }

    serve(getPayment, ({ input }) => readPayment(input.depositId));

    serve(finishPayment, async ({ input }) => {
      const payment = await readPayment(input.depositId);
      return {
        ...payment,
        ...(await sendHook(reportPayment, { ...input, amount: payment.amount })),
      };
    });

    serve(openTable, ({ input }) => tables.open(input.gameToken));
    serve(openTrial, ({ input }) => tables.openTrial(input.gameCode));
    serve(playRound, ({ input }) => rounds.play(input));
    serve(finishRound, ({ input }) => rounds.finish(input));
    jobs.add("finish interrupted sandbox rounds", () => rounds.finishInterrupted());
    jobs.add("clear idle sandbox tables", () => tables.clearIdle());
  };
}
