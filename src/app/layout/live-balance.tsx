import type { ReactNode } from "react";
import { LinkStatus } from "../../features/link/link-status";
import { Balance } from "../../features/wallet/balance";

/** The header's figures, repeated in a modal that covers the header. */
export function LiveBalance(): ReactNode {
  return (
    <>
      <LinkStatus copy />
      <Balance copy />
    </>
  );
}
