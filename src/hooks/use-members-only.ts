import { useModal } from "./use-modal";
import { useLogin } from "./use-stores";

/** Runs an action for someone who is signed in, and shows a visitor the login popup instead. */
export function useMembersOnly(): (action: () => void) => void {
  const { status } = useLogin();
  const login = useModal("login");
  return (action) => (status === "visitor" ? login.open() : action());
}
