import type { ReactNode } from "react";
import { DemoPanel } from "../features/demo/demo-panel";
import { GameArea } from "../features/lobby/game-area";
import { Hero } from "../features/lobby/hero";
import { WinnerBoard } from "../features/winners/winner-board";
import { useStatus } from "../hooks/use-stores";
import styles from "./layout.module.css";

export function HomePage(): ReactNode {
  const { mode } = useStatus();
  return (
    <>
      <div className={styles.lead}>
        <Hero />
        {mode === "demo" && <DemoPanel />}
      </div>
      <WinnerBoard />
      <GameArea />
    </>
  );
}
