import { useRealAccountOnly } from "./use-members-only";
import { useModal } from "./use-modal";
import { useModules } from "../site/use-modules";

/** How to open the chat room, or nothing while the operator has it off. */
export function useOpenChat(): (() => void) | undefined {
  const { open } = useModal("chat");
  const realAccountOnly = useRealAccountOnly();
  return useModules().chat ? () => realAccountOnly(open) : undefined;
}
