import {
  ArrowLeftRight,
  CopyPlus,
  DatabaseBackup,
  Hourglass,
  LogOut,
  Radio,
  RefreshCw,
  Trash2,
  WifiOff,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/controls/button";
import { Chips } from "../../ui/controls/choices";
import { FAULT_KINDS } from "../core/frame-faults";
import type { Instruction } from "../core/scenario-format";
import { InjectForm } from "./inject-form";
import styles from "./panel.module.css";
import type { PlaybackProps } from "./transport";

const FAULT_ICONS = {
  drop: Trash2,
  duplicate: CopyPlus,
  reorder: ArrowLeftRight,
  delay: Hourglass,
};

export function HandControls({ playback, view }: PlaybackProps): ReactNode {
  const { t } = useTranslation("replay");
  const run = (instruction: Instruction): void => void playback.byHand(instruction);
  const waiting = view.faults.map(({ type }) => t(`hand.faults.${type}`)).join(", ");

  return (
    <>
      <section>
        <h2>{t("hand.link")}</h2>
        <Chips
          tiles
          label={t("hand.link")}
          value={view.link}
          choices={[
            { value: "up", label: t("hand.up"), icon: Radio },
            { value: "socket-down", label: t("hand.socketDown"), icon: RefreshCw },
            { value: "down", label: t("hand.down"), icon: WifiOff },
          ]}
          onChange={(link) => run({ link })}
        />
      </section>
      <section>
        <h2>{t("hand.nextFrame")}</h2>
        <div className={styles.buttons}>
          {FAULT_KINDS.map((fault) => (
            <Button
              key={fault}
              size="small"
              icon={FAULT_ICONS[fault]}
              onClick={() => run({ fault })}
            >
              {t(`hand.faults.${fault}`)}
            </Button>
          ))}
        </div>
        <p role="status" className={styles.armed}>
          {waiting && t("hand.armed", { faults: waiting })}
        </p>
      </section>
      <section>
        <h2>{t("inject.title")}</h2>
        <InjectForm playback={playback} />
      </section>
      <section>
        <h2>{t("hand.server")}</h2>
        <div className={styles.buttons}>
          <Button size="small" icon={LogOut} onClick={() => run({ server: "revoke" })}>
            {t("hand.revoke")}
          </Button>
          <Button size="small" icon={DatabaseBackup} onClick={() => run({ server: "restore" })}>
            {t("hand.restore")}
          </Button>
        </div>
      </section>
    </>
  );
}
