import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameList } from "../../hooks/games/use-game-list";
import type { Query } from "../../hooks/data/use-query";
import { Empty } from "../../ui/layout/placeholder";
import { GameCard, VendorEntryCard } from "./game-card";
import styles from "./game-grid.module.css";
import { QueryView } from "../query-view";

/** A list of games in whichever state it is. `limit` cuts it short. */
export function GameGrid({
  query,
  limit,
}: {
  readonly query: Query<GameList>;
  readonly limit?: number;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <QueryView query={query}>
      {({ games }) =>
        games.length === 0 ? (
          <Empty icon={SearchX} text={t("games.empty")} />
        ) : (
          <ul className={styles.grid} aria-busy={query.loading}>
            {games.slice(0, limit).map((game) => (
              <li key={game.nodeId}>
                {game.isGame === "VASSALAGE" ? (
                  <VendorEntryCard game={game} />
                ) : (
                  <GameCard game={game} />
                )}
              </li>
            ))}
          </ul>
        )
      }
    </QueryView>
  );
}
