import { createContext, useContext } from "react";
import type { CsType } from "../../protocol/service/public-settings";
import { useStatus } from "../data/use-stores";

/** With no type, opens the first channel; with no channel at all, the portal's own support page. */
export type OpenCustomerService = (csType?: CsType) => void;

export const CustomerServiceContext = createContext<OpenCustomerService | null>(null);

/** `open` says so itself when a window is blocked or an address is bad. */
export function useCustomerService(): { channels: CsType[]; open: OpenCustomerService } {
  const open = useContext(CustomerServiceContext);
  const { customerService } = useStatus().info;
  if (!open) throw new Error("This component must be rendered inside a CustomerServiceContext");
  return { channels: customerService.map(({ csType }) => csType), open };
}
