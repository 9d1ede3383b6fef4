import { BookOpen, Play, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { readAmount } from "../../i18n/read-amount";
import type { Table } from "../../protocol/sandbox/calls";
import { currencyOf } from "../../protocol/money/currency";
import { dicePrize } from "../../protocol/sandbox/engines/dice";
import { pickPrize } from "../../protocol/sandbox/engines/pick";
import type { Bet, Rules } from "../../protocol/sandbox/engines/round";
import { MAX_STAKE } from "../../protocol/sandbox/engines/stake";
import { toDecimal } from "../../protocol/money/money";
import { Button } from "../../ui/controls/button";
import { Form } from "../../ui/form/form";
import { DiceControls } from "../dice/dice-controls";
import { PickControls } from "../pick/pick-controls";
import { PayTable } from "../slot/pay-table";
import { FairnessModal } from "./fairness-modal";
import { GameHeader } from "./game-header";
import styles from "./game.module.css";
import { Problem } from "./problem";
import { Result } from "./result";
import { RulesModal } from "./rules-modal";
import { Stage } from "./stage";
import { StakeField } from "./stake-field";
import { useFigures } from "./use-figures";
import { useRounds } from "./use-rounds";
import { useIsPhone } from "../../ui/layout/use-is-phone";

/** In minor units. A game with a higher minimum starts at that. */
const OPENING_STAKE = 10_00;

function openingBet(rules: Rules): Bet {
  switch (rules.engine) {
    case "slot":
      return rules;
    case "dice":
      return { ...rules, side: "low", chance: 50 };
    case "pick":
      return { ...rules, outcome: "A" };
  }
}

interface GameTableProps {
  readonly table: Table;
  readonly onReopen: () => void;
}

export function GameTable({ table, onReopen }: GameTableProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { money } = useFigures();
  const { game, isTrial } = table;
  const currency = currencyOf(table);
  const rounds = useRounds(table);
  const [bet, setBet] = useState(() => openingBet(game.rules));
  const [text, setText] = useState<string>(
    toDecimal(Math.max(OPENING_STAKE, game.minBet), currency),
  );
  const isPhone = useIsPhone();
  const [clientSeed, setClientSeed] = useState("");
  const [modal, setModal] = useState<"rules" | "fairness">();

  const stake = readAmount(text, { currency, min: game.minBet, max: MAX_STAKE }, i18n);
  const { phase, round, previous } = rounds;

  function play(): void {
    if (stake.amount === undefined) return;
    rounds.play({ bet, stake: stake.amount, clientSeed: clientSeed.trim() });
  }

  function stakeHint(amount = 0): string {
    if (bet.engine === "slot") return t("sandbox.slot.spread", { lines: bet.lines });
    const prize = bet.engine === "dice" ? dicePrize(bet, amount) : pickPrize(bet, amount);
    return t("sandbox.game.prize", { amount: money(prize, currency) });
  }

  return (
    <div className={styles.page}>
      <GameHeader table={table} balance={rounds.balance} />
      <main className={styles.table}>
        <Stage
          bet={phase === "showing" && round ? round.bet : bet}
          draws={round?.draws}
          previousDraws={previous?.draws}
          isMoving={phase === "showing"}
          onRest={rounds.finish}
        >
          <Result rounds={rounds} currency={currency} />
          <Problem rounds={rounds} isTrial={isTrial} onReopen={onReopen} />
        </Stage>
        <div className={styles.panel}>
          <Form onSubmit={play}>
            <div className={styles.choices}>
              {bet.engine === "slot" && !isPhone && <PayTable />}
              {bet.engine === "dice" && <DiceControls bet={bet} onChange={setBet} />}
              {bet.engine === "pick" && <PickControls bet={bet} onChange={setBet} />}
            </div>
            <StakeField
              {...stake}
              text={text}
              hint={stakeHint(stake.amount)}
              min={game.minBet}
              currency={currency}
              onChange={setText}
            />
            <Button
              type="submit"
              variant="primary"
              size="large"
              icon={Play}
              busy={phase !== "ready"}
            >
              {t("sandbox.game.play")}
            </Button>
          </Form>
          <div className={styles.links}>
            <Button variant="quiet" size="small" icon={BookOpen} onClick={() => setModal("rules")}>
              {t("sandbox.game.rules")}
            </Button>
            <Button
              variant="quiet"
              size="small"
              icon={ShieldCheck}
              onClick={() => setModal("fairness")}
            >
              {t("sandbox.fair.title")}
            </Button>
          </div>
        </div>
      </main>
      {modal === "rules" && <RulesModal table={table} onClose={() => setModal(undefined)} />}
      {modal === "fairness" && (
        <FairnessModal
          rounds={rounds}
          currency={currency}
          clientSeed={clientSeed}
          onClientSeed={setClientSeed}
          onClose={() => setModal(undefined)}
        />
      )}
    </div>
  );
}
