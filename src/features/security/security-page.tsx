import type { ReactNode } from "react";
import { useLogin } from "../../hooks/use-stores";
import { PaymentPasswordSetup } from "../../widgets/payment-password";

export function SecurityPage(): ReactNode {
  return !useLogin().member?.hasPaymentPassword && <PaymentPasswordSetup />;
}
