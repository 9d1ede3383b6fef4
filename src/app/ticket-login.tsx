import type { ReactElement } from "react";
import { pendingLogin } from "../protocol/accounts/session-calls";
import { redeemTicket } from "../protocol/service/calls";
import { toCallError } from "../protocol/errors";
import type { RunningClient } from "../stores/runtime-api";
import { lazyDialog } from "../widgets/screens/lazy-dialog";

const HeldLoginDialog = lazyDialog(
  async () => (await import("../features/auth/verify-dialog")).HeldLoginDialog,
);

/** Signs in, or gives the dialog for a second step that a visitor must take first. */
export async function logInByTicket(
  runtime: RunningClient,
  ticket: string,
): Promise<ReactElement | null> {
  try {
    await runtime.command(redeemTicket, { ticket }).forEach((login) => runtime.signIn(login.token));
    return null;
  } catch (error) {
    const held = pendingLogin.safeParse(toCallError(error).detail).data;
    const isVisitor = runtime.stores.login.state.status === "visitor";
    return held && isVisitor ? <HeldLoginDialog held={held} /> : null;
  }
}
