import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { DATE_PRESETS, type DatePreset, day, type ReportPage } from "../../protocol/report";
import { Select } from "../../ui/controls/choices";
import styles from "./record-table.module.css";

type Days = Readonly<Record<"from" | "to", string>>;
export type ChosenRange = { readonly preset: DatePreset } | Days;

const BUDDHIST_ERA = 543;
/** No record is this far ahead, so such a year is a Buddhist one. */
const FIRST_BUDDHIST_YEAR = 2400;

/** A Thai reader sees 2569 in the table, and may well type that. */
function gregorian(typed: string): string {
  const year = Number(typed.slice(0, 4));
  return year >= FIRST_BUDDHIST_YEAR ? `${year - BUDDHIST_ERA}${typed.slice(4)}` : typed;
}

function readDays(typed: Days): Days | undefined {
  const [from, to] = [gregorian(typed.from), gregorian(typed.to)];
  const areDays = day.safeParse(from).success && day.safeParse(to).success;
  return areDays && from <= to ? { from, to } : undefined;
}

interface DateRangeProps {
  readonly range: ChosenRange;
  /** What the server made of the range. */
  readonly days: ReportPage["days"] | undefined;
  /** Gets only ranges that make sense. */
  readonly onChange: (range: ChosenRange) => void;
}

/** A preset, or a first and a last day. Editing a preset's day makes it a range of one's own. */
export function DateRange({ range, days, onChange }: DateRangeProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<Days | undefined>("preset" in range ? undefined : range);
  const shown = typed ?? { from: days?.from ?? "", to: days?.to ?? "" };

  function type(next: Days): void {
    setTyped(next);
    const read = readDays(next);
    if (read) onChange(read);
  }

  function choose(preset: DatePreset | "custom"): void {
    if (preset === "custom") return type(shown);
    setTyped(undefined);
    onChange({ preset });
  }

  const isWrong = typed !== undefined && !readDays(typed);
  const field = (end: keyof Days): ReactNode => (
    <input
      type="date"
      className={styles.day}
      aria-label={t(`records.${end}`)}
      aria-invalid={isWrong}
      min={days?.earliest}
      max={days?.latest}
      value={shown[end]}
      onChange={({ target }) => type({ ...shown, [end]: target.value })}
    />
  );

  return (
    <>
      <Select
        label={t("records.period")}
        value={!typed && "preset" in range ? range.preset : "custom"}
        choices={[...DATE_PRESETS, "custom" as const].map((value) => ({
          value,
          label: t(`records.presets.${value}`),
        }))}
        onChange={choose}
      />
      {field("from")}
      {field("to")}
      {isWrong && (
        <p role="alert" className={styles.wrongDays}>
          {t("records.wrongDays")}
        </p>
      )}
    </>
  );
}
