import { issueTicket } from "../protocol/calls/system";
import { useCommand } from "./use-command";
import { useLanguage } from "./use-language";
import { useLogin } from "./use-stores";

/**
 * Adds the reader's language to an address and, for a member, a ticket that signs them in there.
 * Where no ticket can be had, the address still works, as a visitor's.
 */
export function useTicketedAddress(): (address: string) => Promise<string> {
  const { submit } = useCommand(issueTicket);
  const { language } = useLanguage();
  const { status } = useLogin();

  return async (address) => {
    const url = new URL(address, window.location.origin);
    url.searchParams.set("lang", language);
    if (status !== "visitor") {
      const issued = await submit({}).catch(() => undefined);
      if (issued) url.searchParams.set("ticket", issued.ticket);
    }
    return url.href;
  };
}
