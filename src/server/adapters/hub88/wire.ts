import type { Money } from "../../providers/kit";

/** Hub88 counts in hundred-thousandths of a currency's whole unit. */
const DECIMALS = 5;

const perMinorUnit = ({ currencyDecimals }: Money): number => 10 ** (DECIMALS - currencyDecimals);

export const toWire = (amount: number, money: Money): number => amount * perMinorUnit(money);

/** Rounded down, with what was cut off in millionths of the minor unit. */
export function fromWire(wire: number, money: Money): { amount: number; remainderPpm: number } {
  const unit = perMinorUnit(money);
  const remainder = wire % unit;
  return { amount: (wire - remainder) / unit, remainderPpm: (remainder * 1_000_000) / unit };
}

export const SIGNATURE_HEADER = "x-hub88-signature";
