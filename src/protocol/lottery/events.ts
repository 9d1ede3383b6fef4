import * as z from "zod/mini";
import { defineEvent } from "../event";
import { id } from "../fields";
import { amount } from "../money/money";

export const LOTTERY_EVENTS = [
  // `id` is the ticket's. The money comes with a `wallet.changed` of its own.
  defineEvent("lottery.won", { id, gameName: z.string(), amount }, { notice: true }),
];
