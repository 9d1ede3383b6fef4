import type { ReactNode } from "react";
import { DemoPanel } from "../features/demo/demo-panel";
import { GameShelf } from "../features/lobby/game-shelf";
import { Hero } from "../features/lobby/hero";
import { WinnerBoard } from "../features/winners/winner-board";
import { useQuery } from "../hooks/use-query";
import { useStatus } from "../hooks/use-stores";
import { getGames } from "../protocol/calls/games";
import styles from "./layout.module.css";

const HOME_GAMES = 12;

export function HomePage(): ReactNode {
  const { mode } = useStatus();
  const games = useQuery(getGames, { pageSize: HOME_GAMES });

  return (
    <>
      <div className={styles.lead}>
        <Hero games={games.data?.games ?? []} />
        {mode === "demo" && <DemoPanel />}
      </div>
      <WinnerBoard />
      <GameShelf query={games} />
    </>
  );
}
