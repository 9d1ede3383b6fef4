import type { ComponentType, ReactNode } from "react";
import { LoginModal } from "../features/auth/login-modal";
import { DepositModal } from "../features/cashier/deposit-modal";
import { MessagesModal } from "../features/messages/messages-modal";
import type { ModalName } from "../hooks/use-modal";
import { useOpenModals } from "../hooks/use-stores";

const MODALS: Record<ModalName, ComponentType> = {
  login: LoginModal,
  deposit: DepositModal,
  messages: MessagesModal,
};

export function ModalHost(): ReactNode {
  return useOpenModals().open.map((name) => {
    const Modal = MODALS[name];
    return <Modal key={name} />;
  });
}
