import { type ReactNode, useCallback, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { openTable, openTrial, type Table } from "../../protocol/sandbox/calls";
import type { CallError } from "../../protocol/errors";
import { Frame, NotLoaded } from "../frame";
import { GameTable } from "./game-table";

interface OpenedProps {
  readonly result?: Table;
  readonly error?: CallError;
  readonly open: () => void;
}

function Opened({ result: table, error, open }: OpenedProps): ReactNode {
  const { t } = useTranslation();
  useEffect(open, [open]);

  if (table) {
    return <GameTable key={table.tableId} table={table} onReopen={open} />;
  }
  return (
    <Frame title={t("sandbox.game.name")} note={t("sandbox.game.note")}>
      <NotLoaded error={error} onRetry={open} />
    </Frame>
  );
}

export function GamePage({ gameToken }: { readonly gameToken: string }): ReactNode {
  const { run, ...state } = useCommand(openTable);
  return <Opened {...state} open={useCallback(() => void run({ gameToken }), [run, gameToken])} />;
}

export function TrialPage({ gameCode }: { readonly gameCode: string }): ReactNode {
  const { run, ...state } = useCommand(openTrial);
  return <Opened {...state} open={useCallback(() => void run({ gameCode }), [run, gameCode])} />;
}
