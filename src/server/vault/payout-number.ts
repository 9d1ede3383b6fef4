import type { Vault } from "./vault";

const SHOWN_DIGITS = 4;
/** What a number has in common with itself as an IBAN, or with a country's code in front. */
const COMPARED_DIGITS = 9;

/** The columns that keep an account's number: encrypted, as a member sees it, and to compare. */
export function numberColumns(
  vault: Vault,
  number: string,
): { number: string; last_digits: string; number_digest: string } {
  const digits = number.replace(/\D/g, "").slice(-COMPARED_DIGITS).replace(/^0+/, "");
  return {
    number: vault.encrypt(number),
    last_digits: number.slice(-SHOWN_DIGITS),
    number_digest: vault.digest(digits.length >= SHOWN_DIGITS ? digits : number),
  };
}
