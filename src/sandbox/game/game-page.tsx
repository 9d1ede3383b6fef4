import { type ReactNode, useCallback, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { openTable, openTrial, type Table } from "../../protocol/calls/sandbox";
import type { CallError } from "../../protocol/errors";
import { Frame, NotLoaded } from "../frame";
import { useCall } from "../use-call";
import { GameTable } from "./game-table";

interface OpenedProps {
  readonly value?: Table;
  readonly error?: CallError;
  readonly pending: boolean;
  readonly open: () => void;
}

function Opened({ value: table, error, pending, open }: OpenedProps): ReactNode {
  const { t } = useTranslation();
  useEffect(open, [open]);

  if (table && !pending && !error) {
    return <GameTable key={table.tableId} table={table} onReopen={open} />;
  }
  return (
    <Frame title={t("sandbox.game.name")} note={t("sandbox.game.note")}>
      <NotLoaded error={error} onRetry={open} />
    </Frame>
  );
}

export function GamePage({ gameToken }: { readonly gameToken: string }): ReactNode {
  const { send, ...state } = useCall(openTable);
  return <Opened {...state} open={useCallback(() => send({ gameToken }), [send, gameToken])} />;
}

export function TrialPage({ gameCode }: { readonly gameCode: string }): ReactNode {
  const { send, ...state } = useCall(openTrial);
  return <Opened {...state} open={useCallback(() => send({ gameCode }), [send, gameCode])} />;
}
