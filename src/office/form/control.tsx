import { Check, CircleAlert, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStatus } from "../../hooks/data/use-stores";
import { ownName } from "../../i18n/create-i18n";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../protocol/language/languages";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { Button, IconButton } from "../../ui/controls/button";
import { Checkbox } from "../../ui/form/checkbox";
import { Chips } from "../../ui/controls/choices";
import { useWords } from "../use-words";
import { type Draft, type Drafts, isBlank, type Path, toDraft } from "./draft";
import { type ControlProps, useField, useLocale } from "./field";
import styles from "./form.module.css";
import { ChoiceInput, FlagInput, LinesInput, NumberInput, TextInput, TimeInput } from "./inputs";
import { isWithin } from "./problems";
import type { Fields, Shape, ShapeOf } from "./shape";

/** More groups than this, side by side, are each folded away. */
const MAX_OPEN_GROUPS = 6;

function Frame({
  path,
  children,
}: {
  readonly path: Path;
  readonly children: ReactNode;
}): ReactNode {
  const { label, hint, error } = useField(path);
  return (
    <fieldset className={styles.frame}>
      <legend>{label}</legend>
      {hint && <Hint>{hint}</Hint>}
      {children}
      {error && <p className={styles.error}>{error}</p>}
    </fieldset>
  );
}

/** Inside a part that may be left empty, no field is marked as required. */
function partOf(whole: Shape, part: Shape, isUnused: boolean): Shape {
  if (!isUnused || part.kind === "choice") return part;
  return { ...part, empty: whole.empty ?? "omit" };
}

type FieldsProps = Omit<ControlProps, "shape"> & { readonly fields: Fields };

export function FieldGrid({ fields, path, draft, onChange }: FieldsProps): ReactNode {
  const locale = useLocale();
  const drafts = draft as Drafts;
  const all = Object.entries(fields);
  const folds = all.length > MAX_OPEN_GROUPS && all.every(([, { kind }]) => kind === "group");
  const Part = folds ? Folded : Control;
  return (
    <div className={styles.grid} data-folds={folds}>
      {all.map(([name, shape]) => (
        <div
          key={name}
          data-name={name}
          data-kind={shape.kind === "text" ? shape.look : shape.kind}
        >
          <Part
            shape={shape}
            path={[...path, name]}
            draft={drafts[name] ?? toDraft(shape, undefined, locale)}
            onChange={(changed) => onChange({ ...drafts, [name]: changed })}
          />
        </div>
      ))}
    </div>
  );
}

function Folded(props: ControlProps): ReactNode {
  const { label, inside } = useField(props.path);
  return (
    <details className={styles.folded} open={inside.length > 0 || undefined}>
      <summary>
        {label}
        {(props.draft as Drafts).enabled === true && <Check size={16} />}
      </summary>
      <Inner {...props} />
    </details>
  );
}

/** A part whose name stands elsewhere. */
function Inner({ shape, isUnused, ...props }: ControlProps & { isUnused?: boolean }): ReactNode {
  const unused = isUnused ?? (shape.empty !== undefined && isBlank(props.draft));
  if (shape.kind !== "group") return <Control {...props} shape={partOf(shape, shape, unused)} />;
  const fields = Object.entries(shape.fields).map(
    ([name, part]) => [name, partOf(shape, part, unused)] as const,
  );
  return <FieldGrid {...props} fields={Object.fromEntries(fields)} />;
}

function Variants({
  shape: { by, groups },
  ...props
}: ControlProps<ShapeOf<"variants">>): ReactNode {
  const chooser: Shape = { kind: "choice", options: Object.keys(groups) };
  const chosen = groups[(props.draft as Drafts)[by] as string];
  return <FieldGrid {...props} fields={{ [by]: chooser, ...chosen }} />;
}

/** Those that the portal offers, and any other that has been written. */
function useLanguagesOf(drafts: Drafts): LanguageCode[] {
  const written = Object.keys(drafts) as LanguageCode[];
  return [...new Set([DEFAULT_LANGUAGE, ...useStatus().info.languages, ...written])];
}

/** A wording that is one line needs no tabs: its languages stand side by side. */
function lineOf(wording: Shape): { name?: string; line: ShapeOf<"text"> } | undefined {
  if (wording.kind === "text") return { line: wording };
  const [[name, line] = [], ...others] =
    wording.kind === "group" ? Object.entries(wording.fields) : [];
  return others.length === 0 && line?.kind === "text" ? { name, line } : undefined;
}

type OneLineProps = ControlProps & NonNullable<ReturnType<typeof lineOf>>;

function OneLine({ shape, name, line, path, draft, onChange }: OneLineProps): ReactNode {
  const drafts = draft as Drafts;
  // A bare line translates a field beside it, which is the English.
  const codes = useLanguagesOf(drafts).filter(
    (code) => name !== undefined || code !== DEFAULT_LANGUAGE || code in drafts,
  );
  return (
    <div className={styles.grid}>
      {codes.map((code) => (
        <TextInput
          key={code}
          shape={code === DEFAULT_LANGUAGE && !shape.empty ? line : { ...line, empty: "omit" }}
          language={ownName(code)}
          path={[...path, code, ...(name ? [name] : [])]}
          draft={(name ? (drafts[code] as Drafts | undefined)?.[name] : drafts[code]) ?? ""}
          onChange={(text) => onChange({ ...drafts, [code]: name ? { [name]: text } : text })}
        />
      ))}
    </div>
  );
}

function Languages({
  shape,
  path,
  draft,
  onChange,
}: ControlProps<ShapeOf<"languages">>): ReactNode {
  const { t } = useWords();
  const locale = useLocale();
  const { inside } = useField(path);
  const drafts = draft as Drafts;
  const [shown, show] = useState(DEFAULT_LANGUAGE);
  const codes = useLanguagesOf(drafts);

  function iconOf(code: LanguageCode): typeof Check | undefined {
    if (inside.some((problem) => isWithin(problem, [...path, code]))) return CircleAlert;
    return isBlank(drafts[code]) ? undefined : Check;
  }

  return (
    <>
      <Chips
        label={t("form.language")}
        value={shown}
        choices={codes.map((code) => ({ value: code, label: ownName(code), icon: iconOf(code) }))}
        onChange={show}
      />
      <Inner
        shape={shape.item}
        isUnused={(shown !== DEFAULT_LANGUAGE || !!shape.empty) && isBlank(drafts[shown])}
        path={[...path, shown]}
        draft={drafts[shown] ?? toDraft(shape.item, undefined, locale)}
        onChange={(changed) => onChange({ ...drafts, [shown]: changed })}
      />
    </>
  );
}

function List({ shape, path, draft, onChange }: ControlProps<ShapeOf<"list">>): ReactNode {
  const { t } = useWords();
  const locale = useLocale();
  const { label } = useField(path);
  const items = draft as readonly Draft[];
  return (
    <>
      {items.map((item, at) => (
        <div key={at} role="group" aria-label={`${label} ${at + 1}`} className={styles.entry}>
          <span className={styles.number}>{at + 1}</span>
          <Inner
            shape={shape.item}
            path={[...path, at]}
            draft={item}
            onChange={(changed) => onChange(items.with(at, changed))}
          />
          <IconButton
            size="small"
            icon={Trash2}
            label={t("form.remove")}
            disabled={items.length <= shape.min}
            onClick={() => onChange(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      <Toolbar>
        <Button
          size="small"
          icon={Plus}
          disabled={items.length >= shape.max}
          onClick={() => onChange([...items, toDraft(shape.item, undefined, locale)])}
        >
          {t("form.addEntry")}
        </Button>
      </Toolbar>
    </>
  );
}

function Options({ shape, path, draft, onChange }: ControlProps<ShapeOf<"set">>): ReactNode {
  const { choice } = useWords();
  const { name } = useField(path);
  const chosen = draft as readonly string[];
  return (
    <div className={styles.options}>
      {[...new Set([...shape.options, ...chosen])].map((option) => (
        <Checkbox
          key={option}
          checked={chosen.includes(option)}
          onChange={(on) =>
            onChange(on ? [...chosen, option] : chosen.filter((other) => other !== option))
          }
        >
          {choice(name, option)}
        </Checkbox>
      ))}
    </div>
  );
}

/** The control for any part of a schema. */
function Control({ shape, ...props }: ControlProps): ReactNode {
  const framed = (parts: ReactNode): ReactNode => <Frame path={props.path}>{parts}</Frame>;
  switch (shape.kind) {
    case "text":
      return <TextInput {...props} shape={shape} />;
    case "number":
      return <NumberInput {...props} shape={shape} />;
    case "time":
      return <TimeInput {...props} shape={shape} />;
    case "flag":
      return <FlagInput {...props} shape={shape} />;
    case "choice":
      return <ChoiceInput {...props} shape={shape} />;
    case "lines":
      return <LinesInput {...props} shape={shape} />;
    case "set":
      return framed(<Options {...props} shape={shape} />);
    case "list":
      return framed(<List {...props} shape={shape} />);
    case "languages": {
      const short = lineOf(shape.item);
      if (short) return <OneLine {...props} {...short} shape={shape} />;
      return framed(<Languages {...props} shape={shape} />);
    }
    case "group":
      return framed(<Inner {...props} shape={shape} />);
    case "variants":
      return framed(<Variants {...props} shape={shape} />);
  }
}
