import * as z from "zod/mini";
import { MAX_AMOUNT } from "../money/money";
import { ofKind } from "../kinds";

/** An amount that a person asks to move. Each way of being wrong has its own message. */
export const askedAmount = ofKind("amount", z.number("must be a number")).check(
  z.refine(Number.isInteger, "must be a whole number of minor units"),
  z.refine((value) => value !== 0, "must not be zero"),
  z.gte(0, "must not be negative"),
  z.lte(MAX_AMOUNT, `must be at most ${MAX_AMOUNT}`),
);
