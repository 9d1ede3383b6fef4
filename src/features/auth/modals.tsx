import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { useModal } from "../../hooks/navigation/use-modal";
import type { Modals } from "../../widgets/screens/declarations";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";
import type { AuthView } from "./auth-dialog";

declare module "../../hooks/navigation/use-history-entry" {
  interface ModalNames {
    login: true;
    register: true;
  }
}

export const AuthDialog = lazyDialog(async () => (await import("./auth-dialog")).AuthDialog);

/** A login stays on the page that it interrupted. A new account or password goes home. */
function AuthModal({ name }: { readonly name: "login" | "register" }): ReactNode {
  const { close } = useModal(name);
  const navigate = useNavigate();
  const goOn = (view: AuthView): void =>
    view === "login" ? close() : void navigate("/", { replace: true });
  return <AuthDialog start={name} onCancel={close} onSignedIn={goOn} />;
}

export const MODALS: Modals = {
  login: { Modal: () => <AuthModal name="login" />, only: "guests" },
  register: { Modal: () => <AuthModal name="register" />, only: "guests" },
};
