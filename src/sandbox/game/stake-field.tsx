import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Currency } from "../../protocol/money/currency";
import { MAX_STAKE } from "../../protocol/sandbox/engines/stake";
import { MAX_AMOUNT_LENGTH, symbolOf, toDecimal } from "../../protocol/money/money";
import { IconButton } from "../../ui/controls/button";
import { TextField } from "../../ui/form/form";

/** 1, 2, 5, 10, 20, 50… minor units. */
const STEPS = Array.from(String(MAX_STAKE), (_digit, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

interface StakeFieldProps {
  readonly text: string;
  /** What `text` reads as, if it is a valid stake. */
  readonly amount?: number;
  readonly problem?: string;
  readonly hint: string;
  readonly min: number;
  readonly currency: Currency;
  readonly onChange: (text: string) => void;
}

export function StakeField({
  text,
  amount = 0,
  problem,
  hint,
  min,
  currency,
  onChange,
}: StakeFieldProps): ReactNode {
  const { t } = useTranslation();
  const setTo = (stake: number) =>
    onChange(toDecimal(Math.min(Math.max(stake, min), MAX_STAKE), currency));

  return (
    <TextField
      label={t("sandbox.game.stake")}
      inputMode="decimal"
      autoComplete="off"
      maxLength={MAX_AMOUNT_LENGTH}
      prefix={symbolOf(currency)}
      value={text}
      onChange={onChange}
      error={problem}
      hint={hint}
      suffix={
        <>
          <IconButton
            icon={Minus}
            size="small"
            label={t("sandbox.game.less")}
            onClick={() => setTo(STEPS.findLast((step) => step < amount) ?? min)}
          />
          <IconButton
            icon={Plus}
            size="small"
            label={t("sandbox.game.more")}
            onClick={() => setTo(STEPS.find((step) => step > amount) ?? MAX_STAKE)}
          />
        </>
      }
    />
  );
}
