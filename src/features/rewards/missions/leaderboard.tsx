import { Medal } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { getLeaderboard, type Mission } from "../../../protocol/rewards/mission-calls";
import { Hint } from "../../../ui/layout/blocks";
import { Select } from "../../../ui/controls/choices";
import { Panel } from "../../../ui/layout/panel";
import { Empty } from "../../../ui/layout/placeholder";
import { TickingFigure } from "../../../ui/data/ticking-figure";
import { QueryView } from "../../../widgets/query-view";
import styles from "./missions.module.css";
import { useProgressText } from "./use-progress-text";

function Places({ mission: { id, goal } }: { readonly mission: Mission }): ReactNode {
  const { t } = useTranslation();
  const progressText = useProgressText(goal);
  return (
    <QueryView query={useQuery(getLeaderboard, { missionId: id })}>
      {({ list, players }) =>
        list.length === 0 ? (
          <Empty icon={Medal} text={t("missions.nobody")} />
        ) : (
          <>
            <Hint>
              {t("missions.ranked", {
                metric: t(`missions.metrics.${goal.metric}`),
                total: players,
              })}
            </Hint>
            <ol className={styles.places}>
              {list.map(({ rank, name, progress, isOwn }) => (
                <li key={`${rank} ${name}`} data-rank={rank} aria-current={isOwn || undefined}>
                  <span className={styles.rank}>{rank}</span>
                  <span className={styles.name}>{isOwn ? t("chat.you") : name}</span>
                  <TickingFigure value={progress} text={progressText(progress)} />
                </li>
              ))}
            </ol>
          </>
        )
      }
    </QueryView>
  );
}

interface LeaderboardProps {
  readonly missions: readonly Mission[];
  readonly chosen: Mission;
  readonly onChoose: (id: string) => void;
}

export function Leaderboard({ missions, chosen, onChoose }: LeaderboardProps): ReactNode {
  const { t } = useTranslation();
  const choices = missions.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Panel
      title={t("missions.leaderboard")}
      aside={
        <Select
          label={t("rewards.sources.mission")}
          value={chosen.id}
          choices={choices}
          onChange={onChoose}
        />
      }
    >
      <Places key={chosen.id} mission={chosen} />
    </Panel>
  );
}
