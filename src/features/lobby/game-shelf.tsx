import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Query } from "../../hooks/use-query";
import type { Game } from "../../protocol/calls/games";
import { Empty } from "../../ui/placeholder";
import { Section } from "../../ui/section";
import { GameCard } from "../../widgets/game-card";
import { useGameLauncher } from "../../widgets/game-launcher";
import { QueryView } from "../../widgets/query-view";
import styles from "./game-shelf.module.css";

export function GameShelf({ query }: { readonly query: Query<{ games: Game[] }> }): ReactNode {
  const { t } = useTranslation();
  const { launch, problem } = useGameLauncher();

  return (
    <Section icon={Dices} title={t("games.title")}>
      {problem}
      <QueryView query={query}>
        {({ games }) =>
          games.length === 0 ? (
            <Empty icon={Dices} text={t("games.empty")} />
          ) : (
            <ul className={styles.grid}>
              {games.map((game) => (
                <li key={game.nodeId}>
                  <GameCard game={game} onPlay={() => launch(game.nodeId)} />
                </li>
              ))}
            </ul>
          )
        }
      </QueryView>
    </Section>
  );
}
