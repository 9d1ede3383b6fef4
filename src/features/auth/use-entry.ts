import { useState } from "react";
import { useRuntime } from "../../hooks/data/runtime-context";
import { useActions } from "../../hooks/data/use-actions";
import { useLogin } from "../../hooks/data/use-stores";
import { PROOF_PUT_OFF } from "../../hooks/account/use-tab-flag";
import {
  type PendingLogin,
  pendingLogin,
  type Welcome,
} from "../../protocol/accounts/session-calls";
import { toCallError } from "../../protocol/errors";

/** Signs in with a call's reply. It rejects as the call does, unless verification can go on. */
export type Enter = (reply: Promise<Welcome>) => Promise<void>;

interface Entry {
  readonly enter: Enter;
  /** A login that waits to be verified. */
  readonly pending: PendingLogin | undefined;
  readonly abandon: () => void;
}

/** The last step of every way in. A trial login that it replaces is ended. */
export function useEntry(onSignedIn?: () => void, held?: PendingLogin): Entry {
  const { signIn, signOut } = useActions();
  const { tabStorage } = useRuntime();
  const { status } = useLogin();
  const [pending, setPending] = useState(held);

  async function enter(reply: Promise<Welcome>): Promise<void> {
    try {
      const { token } = await reply;
      if (status !== "visitor") signOut();
      tabStorage.remove(PROOF_PUT_OFF);
      signIn(token);
      setPending(undefined);
      onSignedIn?.();
    } catch (error) {
      const waiting = pendingLogin.safeParse(toCallError(error).detail).data;
      if (!waiting) throw error;
      setPending(waiting);
    }
  }
  return { enter, pending, abandon: () => setPending(undefined) };
}
