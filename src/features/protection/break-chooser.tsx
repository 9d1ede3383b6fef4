import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { exclude, type Exclusion } from "../../protocol/protection/calls";
import { Block, Hint, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Checkbox } from "../../ui/form/checkbox";
import { Select } from "../../ui/controls/choices";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";
import { ErrorAlert } from "../../widgets/query-view";

const DAYS_PER_YEAR = 365;

function lengthText(days: number, locale: string): string {
  const [unit, count] = days % DAYS_PER_YEAR === 0 ? ["year", days / DAYS_PER_YEAR] : ["day", days];
  return new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(count);
}

interface BreakDialogProps {
  readonly kind: Exclusion["kind"];
  readonly days: number;
  readonly onClose: () => void;
}

/** It cannot be undone, so it takes a tick as well as a click. */
function BreakDialog({ kind, days, onClose }: BreakDialogProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { run, pending, error } = useCommand(exclude);
  const [understood, setUnderstood] = useState<boolean>();

  async function start(): Promise<void> {
    if (!understood) setUnderstood(false);
    else if (await run({ days })) onClose();
  }

  return (
    <ConfirmDialog
      title={t(`protection.breaks.${kind}.title`)}
      action={t("protection.startNow")}
      busy={pending}
      onConfirm={() => void start()}
      onCancel={onClose}
    >
      <Hint>{t("protection.whatStops", { length: lengthText(days, i18n.language) })}</Hint>
      <Checkbox
        checked={understood === true}
        error={understood === false ? t("protection.tickFirst") : undefined}
        onChange={setUnderstood}
      >
        {t("protection.understood")}
      </Checkbox>
      <ErrorAlert error={error} />
    </ConfirmDialog>
  );
}

interface BreakChooserProps {
  readonly kind: Exclusion["kind"];
  /** In days. */
  readonly lengths: readonly number[];
}

export function BreakChooser({ kind, lengths }: BreakChooserProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [days, setDays] = useState(String(lengths[0]));
  const [isAsking, setAsking] = useState(false);

  return (
    <Block title={t(`protection.breaks.${kind}.title`)} hint={t(`protection.breaks.${kind}.hint`)}>
      <Toolbar>
        <Select
          label={t("protection.length")}
          value={days}
          choices={lengths.map((length) => ({
            value: String(length),
            label: lengthText(length, i18n.language),
          }))}
          onChange={setDays}
        />
        <Button onClick={() => setAsking(true)}>{t(`protection.breaks.${kind}.start`)}</Button>
      </Toolbar>
      {isAsking && <BreakDialog kind={kind} days={Number(days)} onClose={() => setAsking(false)} />}
    </Block>
  );
}
