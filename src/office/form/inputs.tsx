import { type ReactNode, useId } from "react";
import { symbolOf } from "../../protocol/money/money";
import { Hint } from "../../ui/layout/blocks";
import { Checkbox } from "../../ui/form/checkbox";
import { TextField } from "../../ui/form/form";
import { SecretField } from "../../ui/form/secret-field";
import { SelectField } from "../../ui/form/select-field";
import { TextArea } from "../../ui/form/text-area";
import { useWords } from "../use-words";
import { type ControlProps, useField, useLocale } from "./field";
import styles from "./form.module.css";
import { ImageInput } from "./image-input";
import type { ShapeOf } from "./shape";

/** What the colour picker shows while none is chosen. */
const NO_COLOUR = "#808080";
const AUTOCOMPLETE: Partial<Record<string, string>> = {
  totp: "one-time-code",
  oldPassword: "current-password",
};

function useInput({ shape, path, draft, language, onChange }: ControlProps) {
  const { name, label: own, hint, error } = useField(path);
  const label = language ? `${own} (${language})` : own;
  return { name, label, hint, error, onChange, value: draft as string, required: !shape.empty };
}

export function TextInput(props: ControlProps<ShapeOf<"text">>): ReactNode {
  const { t } = useWords();
  const input = useInput(props);
  switch (props.shape.look) {
    case "line":
      return <TextField {...input} autoComplete={AUTOCOMPLETE[input.name] ?? "off"} />;
    case "secret":
      return <SecretField {...input} autoComplete={AUTOCOMPLETE[input.name] ?? "new-password"} />;
    case "area":
      return <TextArea {...input} hint={input.hint ?? ""} />;
    case "image":
      return <ImageInput {...input} />;
    case "colour": {
      const picker = (
        <input
          type="color"
          className={styles.swatch}
          aria-label={t("form.pick", { label: input.label })}
          value={/^#[\da-f]{6}$/i.test(input.value) ? input.value : NO_COLOUR}
          onChange={(event) => input.onChange(event.target.value)}
        />
      );
      return <TextField {...input} autoComplete="off" prefix={picker} />;
    }
  }
}

export function NumberInput(props: ControlProps<ShapeOf<"number">>): ReactNode {
  const { currency } = useLocale();
  const prefix = { money: symbolOf(currency), percent: "%", plain: undefined }[props.shape.unit];
  return <TextField {...useInput(props)} autoComplete="off" prefix={prefix} />;
}

export function TimeInput(props: ControlProps): ReactNode {
  const { timeZone } = useLocale();
  const input = useInput(props);
  const hint = [input.hint, timeZone].filter(Boolean).join(" ");
  return <TextField {...input} type="datetime-local" hint={hint} />;
}

export function LinesInput(props: ControlProps): ReactNode {
  const { t } = useWords();
  const input = useInput(props);
  const [first] = useField(props.path).inside;
  const entry = input.value.split(/[\s,]+/).filter(Boolean)[Number(first?.path.at(-1))];
  return (
    <TextArea
      {...input}
      required={false}
      rows={4}
      spellCheck={false}
      hint={[input.hint, t("form.onePerLine")].filter(Boolean).join(" ")}
      error={first && (entry ? `${entry}: ${first.message}` : first.message)}
    />
  );
}

export function FlagInput({ path, draft, onChange }: ControlProps): ReactNode {
  const { label, hint, error } = useField(path);
  const hintId = useId();
  return (
    <div className={styles.flag}>
      <Checkbox
        checked={draft === true}
        onChange={onChange}
        error={error}
        {...(hint && { "aria-describedby": hintId })}
      >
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

export function ChoiceInput(props: ControlProps<ShapeOf<"choice">>): ReactNode {
  const { t, choice } = useWords();
  const { name, label, value, hint, error, required, onChange } = useInput(props);
  const options = [...new Set([...props.shape.options, value])].filter(Boolean);
  const choices = [
    ...(required || props.shape.initial ? [] : [{ value: "", label: t("form.none") }]),
    ...options.map((option) => ({ value: option, label: choice(name, option) })),
  ];
  return (
    <div className={styles.noted}>
      <SelectField {...{ label, value, choices, onChange }} />
      {error ? <p className={styles.error}>{error}</p> : hint && <Hint>{hint}</Hint>}
    </div>
  );
}
