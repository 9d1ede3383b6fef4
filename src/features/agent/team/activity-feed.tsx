import { ArrowDownToLine, Dices, Pause, Play, Radio, UserRoundPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../../hooks/formats/use-formats";
import { useTeam } from "../../../hooks/data/use-stores";
import { type Activity, ACTIVITY_KINDS } from "../../../protocol/agents/team-topic";
import { Button } from "../../../ui/controls/button";
import { Select } from "../../../ui/controls/choices";
import { Emblem } from "../../../ui/layout/outcome";
import { Empty } from "../../../ui/layout/placeholder";
import { Amount } from "../../../widgets/money/amount";
import { useAgentFormats } from "../formats";
import { Panel } from "../../../ui/layout/panel";
import styles from "./team.module.css";

const ICONS = { bet: Dices, deposit: ArrowDownToLine, registration: UserRoundPlus };
const WHEN = {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
} as const;

function Item({ item }: { readonly item: Activity }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { time } = useAgentFormats();
  const { username, amount, payout, at } = item;
  const kind = ACTIVITY_KINDS.find((known) => known === item.kind);
  if (!kind) return null;

  return (
    <li>
      <Emblem icon={ICONS[kind]} tone={kind === "deposit" ? "gain" : "neutral"} />
      <p>
        <strong>{username}</strong> {t(`team.feed.did.${kind}`)}
        <time dateTime={at}>{time(at, WHEN)}</time>
      </p>
      {kind !== "registration" && (
        <p>
          <Amount value={amount} />
          {!!payout && <small>{t("team.feed.won", { amount: money(payout) })}</small>}
        </p>
      )}
    </li>
  );
}

/** What the team has just done. Paused, it keeps its rows still and counts what has come since. */
export function ActivityFeed(): ReactNode {
  const { t } = useTranslation();
  const { activity } = useTeam();
  const [kind, setKind] = useState("");
  const [frozen, setFrozen] = useState<readonly Activity[]>();

  const isWanted = (item: Activity): boolean => kind === "" || item.kind === kind;
  const items = (frozen ?? activity).filter(isWanted);
  const missed = activity.filter(
    (item) => isWanted(item) && !items.some(({ id }) => id === item.id),
  );

  const controls = (
    <div className={styles.controls}>
      <Select
        label={t("records.type")}
        value={kind}
        choices={[
          { value: "", label: t("records.anyType") },
          ...ACTIVITY_KINDS.map((value) => ({ value, label: t(`team.feed.kinds.${value}`) })),
        ]}
        onChange={setKind}
      />
      <Button icon={frozen ? Play : Pause} onClick={() => setFrozen(frozen ? undefined : activity)}>
        {t(frozen ? "common.resume" : "common.pause")}
        {missed.length > 0 && ` (+${missed.length})`}
      </Button>
    </div>
  );
  return (
    <Panel title={t("team.feed.title")} aside={controls}>
      {items.length === 0 ? (
        <Empty icon={Radio} text={t("team.feed.empty")} />
      ) : (
        <ul tabIndex={0} aria-label={t("team.feed.title")} className={styles.feed}>
          {items.map((item) => (
            <Item key={item.id} item={item} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
