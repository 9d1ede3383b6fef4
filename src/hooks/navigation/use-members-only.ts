import { useActions } from "../data/use-actions";
import { useModal } from "./use-modal";
import { useLogin } from "../data/use-stores";

type Gate = (action: () => void) => void;

/** Runs an action for someone who is signed in, and shows a visitor the login popup instead. */
export function useMembersOnly(): Gate {
  const { status } = useLogin();
  const login = useModal("login");
  return (action) => (status === "visitor" ? login.open() : action());
}

/** The same, and a trial account is told that it takes a real one. */
export function useRealAccountOnly(): Gate {
  const membersOnly = useMembersOnly();
  const { member } = useLogin();
  const { prompt } = useActions();
  return (action) => (member?.role === "trial" ? prompt("realAccount") : membersOnly(action));
}
