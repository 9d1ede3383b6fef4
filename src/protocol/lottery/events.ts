import * as z from "zod/mini";
import { defineEvent } from "../event";
import { id } from "../fields";
import { amount } from "../money/money";

export const LOTTERY_EVENTS = [
  /**
   * A lottery ticket won. `id` is the ticket's, and `gameNames` is by language code. The money
   * comes with a `wallet.changed` of its own.
   */
  defineEvent(
    "lottery.won",
    { id, gameName: z.string(), gameNames: z.optional(z.record(z.string(), z.string())), amount },
    { notice: true },
  ),
];
