import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../hooks/use-command";
import { useModal } from "../hooks/use-modal";
import { useLogin } from "../hooks/use-stores";
import { launchGame } from "../protocol/calls/games";
import { Alert } from "../ui/form";
import { openWindow } from "../ui/open-window";
import { ErrorAlert } from "./query-view";

interface GameLauncher {
  /** Opens the game in a new window, or the login popup for a visitor. */
  readonly launch: (nodeId: string) => void;
  /** Why the last launch failed, to be shown near what was clicked. */
  readonly problem: ReactNode;
}

export function useGameLauncher(): GameLauncher {
  const { t } = useTranslation();
  const { status } = useLogin();
  const login = useModal("login");
  const { run, pending, error } = useCommand(launchGame);
  const [blocked, setBlocked] = useState(false);

  function launch(nodeId: string): void {
    if (status === "visitor") return login.open();
    if (pending) return;
    const address = run({ nodeId }).then((game) => game?.url);
    setBlocked(!openWindow(address, t("common.loading")));
  }

  return {
    launch,
    problem: blocked ? <Alert>{t("common.popupBlocked")}</Alert> : <ErrorAlert error={error} />,
  };
}
