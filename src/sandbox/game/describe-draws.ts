import type { TFunction } from "i18next";
import { holderOf } from "../../protocol/sandbox/engines/pick";
import type { Round } from "../../protocol/sandbox/engines/round";
import { lineWins } from "../../protocol/sandbox/engines/slot";

/** What came up in a round, in a few words. */
export function describeDraws(t: TFunction, { bet, draws }: Pick<Round, "bet" | "draws">): string {
  const [first = NaN] = draws;
  switch (bet.engine) {
    case "slot":
      return t("sandbox.slot.linesWon", { lines: lineWins(bet, draws).length });
    case "dice":
      return t("sandbox.dice.rolled", { roll: first });
    case "pick":
      return t("sandbox.pick.drawn", { outcome: holderOf(first) });
  }
}
