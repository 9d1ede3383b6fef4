import { issueTicket } from "../../protocol/service/calls";
import { useCommand } from "../data/use-command";
import { useLanguage } from "../formats/use-language";
import { useLogin } from "../data/use-stores";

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
