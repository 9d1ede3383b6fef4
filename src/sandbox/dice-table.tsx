import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { errorText } from "../i18n/error-text";
import { readAmount } from "../i18n/read-amount";
import { rollDice } from "../protocol/calls/sandbox";
import { dicePrize, MAX_CHANCE, MAX_STAKE, MIN_CHANCE } from "../protocol/dice";
import type { Wallet } from "../protocol/member-state";
import { formatMoney, MAX_AMOUNT_LENGTH, symbolOf } from "../protocol/money";
import { Button } from "../ui/button";
import { Alert, Form, TextField } from "../ui/form";
import { Picture } from "../ui/picture";
import { TickingFigure } from "../ui/ticking-figure";
import styles from "./sandbox.module.css";
import { useCall } from "./use-call";

interface DiceTableProps {
  readonly gameToken: string;
  readonly iconUrl: string;
  readonly wallet: Wallet;
}

export function DiceTable({ gameToken, iconUrl, wallet }: DiceTableProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { send, value: round, error, pending } = useCall(rollDice);
  const [text, setText] = useState("50");
  const [chance, setChance] = useState(45);

  const { balance, currency } = round?.wallet ?? wallet;
  const money = (amount: number): string =>
    formatMoney(amount, { currency, locale: i18n.language });
  const { amount: stake, problem } = readAmount(text, { currency, min: 1, max: MAX_STAKE }, i18n);
  const verdict = round?.payout
    ? t("sandbox.dice.won", { amount: money(round.payout) })
    : t("sandbox.dice.lost");

  return (
    <Form onSubmit={() => stake !== undefined && send({ gameToken, stake, chance })}>
      <div className={styles.table}>
        <Picture src={iconUrl} className={styles.art} />
        <div role="status" className={styles.result} data-won={!!round?.payout}>
          <strong key={round?.wallet.version}>
            {round?.roll ?? <Dices size={52} strokeWidth={1.4} />}
          </strong>
          {round ? verdict : t("sandbox.dice.ready")}
        </div>
      </div>
      <p className={styles.line}>
        {t("wallet.balance")}
        <TickingFigure value={balance} text={money(balance)} />
      </p>
      <label className={styles.chance}>
        {t("sandbox.dice.chance", { chance })}
        <input
          type="range"
          min={MIN_CHANCE}
          max={MAX_CHANCE}
          value={chance}
          onChange={(event) => setChance(event.target.valueAsNumber)}
        />
      </label>
      <TextField
        label={t("sandbox.dice.stake")}
        inputMode="decimal"
        maxLength={MAX_AMOUNT_LENGTH}
        prefix={symbolOf(currency)}
        value={text}
        onChange={setText}
        error={problem}
        hint={t("sandbox.dice.prize", { amount: money(dicePrize(stake ?? 0, chance)) })}
      />
      {error && <Alert>{errorText(t, error)}</Alert>}
      <Button type="submit" variant="primary" size="large" icon={Dices} busy={pending}>
        {t("sandbox.dice.roll")}
      </Button>
    </Form>
  );
}
