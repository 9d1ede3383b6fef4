import { refusal } from "../../../protocol/errors";

export function checkRange(amount: number, { min, max }: { min: number; max: number }): void {
  if (amount < min) throw refusal("amount_out_of_range", `amount: must be at least ${min}`);
  if (amount > max) throw refusal("amount_out_of_range", `amount: must be at most ${max}`);
}
