import { type ReactNode, useId } from "react";
import { symbolOf } from "../../protocol/money/money";
import { Hint } from "../../ui/layout/blocks";
import { Checkbox } from "../../ui/form/checkbox";
import { TextField } from "../../ui/form/form";
import { SecretField } from "../../ui/form/secret-field";
import { SelectField } from "../../ui/form/select-field";
import { TextArea } from "../../ui/form/text-area";
import { useDraft } from "../../widgets/form/drafts";
import { useWords } from "../use-words";
import { linesOf, toDraft } from "./draft";
import { type ControlProps, usePart } from "./field";
import styles from "./form.module.css";
import { GameInput } from "./game-input";
import { ImageInput } from "./image-input";
import type { ShapeOf } from "./shape";

/** What the colour picker shows while none is chosen. */
const NO_COLOUR = "#808080";

/** `language` is said after the label, to tell it from the same field in another. */
export function Input({ shape, name, language }: ControlProps & { language?: string }): ReactNode {
  const { t, choice } = useWords();
  const { word, label, hint, locale, inside } = usePart(name);
  const field = useDraft(name, toDraft(shape, undefined, locale) as string);
  const { value, onChange, error } = field;
  const input = {
    ...field,
    hint,
    label: language ? `${label} (${language})` : label,
    required: !shape.empty,
    autoComplete: "off",
  };
  const hintAnd = (more: string): string => [hint, more].filter(Boolean).join(" ");

  if (shape.kind === "amount") return <TextField {...input} prefix={symbolOf(locale.currency)} />;
  if (shape.kind === "rate") return <TextField {...input} inputMode="decimal" prefix="%" />;
  if (shape.kind === "time")
    return <TextField {...input} type="datetime-local" hint={hintAnd(locale.timeZone)} />;
  if (shape.kind === "oneTimeCode")
    return <TextField {...input} inputMode="numeric" autoComplete="one-time-code" />;
  if (shape.kind === "password") return <SecretField {...input} autoComplete="current-password" />;
  if (shape.kind === "newPassword") return <SecretField {...input} autoComplete="new-password" />;
  if (shape.kind === "prose") return <TextArea {...input} hint={hint ?? ""} />;
  if (shape.kind === "game") return <GameInput {...input} />;
  if (shape.kind === "image") return <ImageInput {...input} />;
  if (shape.kind === "colour") {
    const picker = (
      <input
        type="color"
        className={styles.swatch}
        aria-label={t("form.pick", { label })}
        value={/^#[\da-f]{6}$/i.test(value) ? value : NO_COLOUR}
        onChange={(event) => onChange(event.target.value)}
      />
    );
    return <TextField {...input} prefix={picker} />;
  }
  if (shape.kind === "lines") {
    const [first] = inside;
    const entry = linesOf(value)[Number(first?.name.split(".").at(-1))];
    const problem = first && (entry ? `${entry}: ${first.message}` : first.message);
    const look = { required: false, rows: 4, spellCheck: false };
    return <TextArea {...input} {...look} hint={hintAnd(t("form.onePerLine"))} error={problem} />;
  }
  if (shape.kind === "choice") {
    const options = [...new Set([...shape.options, value])].filter(Boolean);
    const choices = [
      ...(!shape.empty || shape.initial ? [] : [{ value: "", label: t("form.none") }]),
      ...options.map((option) => ({ value: option, label: choice(word, option) })),
    ];
    return (
      <div className={styles.noted}>
        <SelectField {...{ label, value, choices, onChange }} />
        {error ? <p className={styles.error}>{error}</p> : hint && <Hint>{hint}</Hint>}
      </div>
    );
  }
  return <TextField {...input} />;
}

export function FlagInput({ shape, name }: ControlProps): ReactNode {
  const { label, hint } = usePart(name);
  const { value, ...field } = useDraft(name, shape.initial === true);
  const hintId = useId();
  return (
    <div className={styles.flag}>
      <Checkbox {...field} checked={value} {...(hint && { "aria-describedby": hintId })}>
        {label}
      </Checkbox>
      {hint && (
        <div id={hintId}>
          <Hint>{hint}</Hint>
        </div>
      )}
    </div>
  );
}

export function SetInput({ shape, name }: ControlProps<ShapeOf<"set">>): ReactNode {
  const { choice } = useWords();
  const { word, locale } = usePart(name);
  const { value, onChange } = useDraft(name, toDraft(shape, undefined, locale) as string[]);
  return (
    <div className={styles.options}>
      {[...new Set([...shape.options, ...value])].map((option) => (
        <Checkbox
          key={option}
          checked={value.includes(option)}
          onChange={(on) =>
            onChange(on ? [...value, option] : value.filter((other) => other !== option))
          }
        >
          {choice(word, option)}
        </Checkbox>
      ))}
    </div>
  );
}
