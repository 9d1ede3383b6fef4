import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Chips } from "../../ui/controls/choices";
import styles from "./readout.module.css";
import { type Mark, TRACED_LANES } from "./trace";
import { TrafficRow } from "./traffic-row";

const MAX_ROWS = 150;

/** What the client has heard and done, newest first. */
export function TrafficList({ marks }: { readonly marks: readonly Mark[] }): ReactNode {
  const { t } = useTranslation("replay");
  const [shown, setShown] = useState<Mark["lane"] | "all">("all");
  const rows = marks.filter(({ lane }) => shown === "all" || lane === shown).slice(-MAX_ROWS);

  return (
    <>
      <div className={styles.filter}>
        <Chips
          label={t("tabs.traffic")}
          value={shown}
          choices={(["all", ...TRACED_LANES] as const).map((value) => ({
            value,
            label: t(`lanes.${value}`),
          }))}
          onChange={setShown}
        />
      </div>
      <ol className={styles.traffic}>
        {rows.reverse().map((mark) => (
          <TrafficRow key={mark.id} mark={mark} marks={marks} />
        ))}
      </ol>
    </>
  );
}
