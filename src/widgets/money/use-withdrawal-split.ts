import { useTranslation } from "react-i18next";
import type { Withdrawal } from "../../protocol/cashier/withdrawal-calls";

type Figures = Pick<Withdrawal, "amount" | "paid" | "held">;

/** Says where a withdrawal's amount went, or nothing if all of it went one way. */
export function useWithdrawalSplit(money: (amount: number) => string): (of: Figures) => string {
  const { t } = useTranslation();
  return ({ amount, paid, held }) => {
    const shares = { paid, held, returned: amount - paid - held };
    return (["paid", "held", "returned"] as const)
      .filter((name) => shares[name] > 0 && shares[name] < amount)
      .map((name) => t(`withdraw.split.${name}`, { amount: money(shares[name]) }))
      .join(" · ");
  };
}
