import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { openTable } from "../protocol/calls/sandbox";
import { RETURN_PERCENT } from "../protocol/dice";
import { DiceTable } from "./dice-table";
import { Frame, NotLoaded } from "./frame";
import { useCall } from "./use-call";

export function DicePage({ gameToken }: { readonly gameToken: string }): ReactNode {
  const { t } = useTranslation();
  const { send: open, value: table, error } = useCall(openTable);
  useEffect(() => open({ gameToken }), [open, gameToken]);

  return (
    <Frame
      title={table?.gameName ?? t("sandbox.dice.name")}
      note={t("sandbox.dice.note", { percent: RETURN_PERCENT })}
    >
      {table ? (
        <DiceTable gameToken={gameToken} {...table} />
      ) : (
        <NotLoaded error={error} onRetry={() => open({ gameToken })} />
      )}
    </Frame>
  );
}
