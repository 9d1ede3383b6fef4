import { Check, CircleAlert, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { useStatus } from "../../hooks/data/use-stores";
import { ownName } from "../../i18n/create-i18n";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../protocol/language/languages";
import { Button, IconButton } from "../../ui/controls/button";
import { Chips } from "../../ui/controls/choices";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { useEntries } from "../../widgets/form/drafts";
import { useWords } from "../use-words";
import { type Drafts, isBlank, toDraft, within } from "./draft";
import { type ControlProps, usePart } from "./field";
import styles from "./form.module.css";
import { FlagInput, Input, SetInput } from "./inputs";
import type { Fields, Shape, ShapeOf } from "./shape";

/** More groups than this, side by side, are each folded away. */
const MAX_OPEN_GROUPS = 6;

const useTyped = (name: string): Drafts => (useWatch({ name }) as Drafts | undefined) ?? {};

function Frame({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const { label, hint, error } = usePart(name);
  return (
    <fieldset className={styles.frame}>
      <legend>{label}</legend>
      {hint && <Hint>{hint}</Hint>}
      {children}
      {error && <p className={styles.error}>{error}</p>}
    </fieldset>
  );
}

export function FieldGrid({ fields, name }: { fields: Fields; name: string }): ReactNode {
  const all = Object.entries(fields);
  const folds = all.length > MAX_OPEN_GROUPS && all.every(([, { kind }]) => kind === "group");
  const Part = folds ? Folded : Control;
  return (
    <div className={styles.grid} data-folds={folds}>
      {all.map(([step, shape]) => (
        <div key={step} data-name={step} data-kind={shape.kind}>
          <Part shape={shape} name={within(name, step)} />
        </div>
      ))}
    </div>
  );
}

function Folded(props: ControlProps): ReactNode {
  const { label, inside } = usePart(props.name);
  return (
    <details className={styles.folded} open={inside.length > 0 || undefined}>
      <summary>
        {label}
        {useTyped(props.name).enabled === true && <Check size={16} />}
      </summary>
      <Inner {...props} />
    </details>
  );
}

/** A part whose name stands elsewhere. While it may be left empty and is, no field is required. */
function Inner({
  shape,
  name,
  mayBeEmpty = !!shape.empty,
}: ControlProps & { mayBeEmpty?: boolean }): ReactNode {
  const isUnused = isBlank(useTyped(name)) && mayBeEmpty;
  const eased = (part: Shape): Shape =>
    isUnused && part.kind !== "choice" ? { ...part, empty: "omit" } : part;
  if (shape.kind !== "group") return <Control name={name} shape={eased(shape)} />;
  const fields = Object.entries(shape.fields).map(([step, part]) => [step, eased(part)] as const);
  return <FieldGrid name={name} fields={Object.fromEntries(fields)} />;
}

function Variants({ shape: { by, groups }, name }: ControlProps<ShapeOf<"variants">>): ReactNode {
  const options = Object.keys(groups);
  const chosen = groups[(useTyped(name)[by] ?? options[0]) as string];
  return <FieldGrid name={name} fields={{ [by]: { kind: "choice", options }, ...chosen }} />;
}

function Languages({
  shape: { item, empty },
  name,
}: ControlProps<ShapeOf<"languages">>): ReactNode {
  const { t } = useWords();
  const { inside } = usePart(name);
  const drafts = useTyped(name);
  const [shown, show] = useState(DEFAULT_LANGUAGE);
  // Those that the portal offers, and any other that has been written.
  const written = Object.keys(drafts) as LanguageCode[];
  const codes = [...new Set([DEFAULT_LANGUAGE, ...useStatus().info.languages, ...written])];
  const mayBeEmpty = (code: LanguageCode): boolean => code !== DEFAULT_LANGUAGE || !!empty;

  // A wording that is one line needs no tabs: its languages stand side by side.
  const [[step, line] = [], ...others] = Object.entries(
    item.kind === "group" ? item.fields : { "": item },
  );
  if (line && others.length === 0) {
    // A bare line translates a field beside it, which is the English.
    const listed = codes.filter((code) => !!step || code !== DEFAULT_LANGUAGE || code in drafts);
    return (
      <div className={styles.grid}>
        {listed.map((code) => (
          <Input
            key={code}
            shape={mayBeEmpty(code) ? { ...line, empty: "omit" } : line}
            language={ownName(code)}
            name={[name, code, step].filter(Boolean).join(".")}
          />
        ))}
      </div>
    );
  }

  function iconOf(code: LanguageCode): typeof Check | undefined {
    if (inside.some((problem) => problem.name.startsWith(`${name}.${code}.`))) return CircleAlert;
    return isBlank(drafts[code]) ? undefined : Check;
  }

  return (
    <Frame name={name}>
      <Chips
        label={t("form.language")}
        value={shown}
        choices={codes.map((code) => ({ value: code, label: ownName(code), icon: iconOf(code) }))}
        onChange={show}
      />
      <Inner key={shown} shape={item} name={within(name, shown)} mayBeEmpty={mayBeEmpty(shown)} />
    </Frame>
  );
}

function List({ shape, name }: ControlProps<ShapeOf<"list">>): ReactNode {
  const { t } = useWords();
  const { label, locale } = usePart(name);
  const { ids, add, drop } = useEntries(name);
  return (
    <>
      {ids.map((id, at) => (
        <div key={id} role="group" aria-label={`${label} ${at + 1}`} className={styles.entry}>
          <span className={styles.number}>{at + 1}</span>
          <Inner shape={shape.item} name={within(name, at)} />
          <IconButton
            size="small"
            icon={Trash2}
            label={t("form.remove")}
            disabled={ids.length <= shape.min}
            onClick={({ currentTarget }) => drop(at, currentTarget)}
          />
        </div>
      ))}
      <Toolbar>
        <Button
          size="small"
          icon={Plus}
          disabled={ids.length >= shape.max}
          onClick={() => add(toDraft(shape.item, undefined, locale))}
        >
          {t("form.addEntry")}
        </Button>
      </Toolbar>
    </>
  );
}

/** The control for any part of a schema. */
function Control({ shape, name }: ControlProps): ReactNode {
  const framed = (parts: ReactNode): ReactNode => <Frame name={name}>{parts}</Frame>;
  if (shape.kind === "flag") return <FlagInput name={name} shape={shape} />;
  if (shape.kind === "languages") return <Languages name={name} shape={shape} />;
  if (shape.kind === "set") return framed(<SetInput name={name} shape={shape} />);
  if (shape.kind === "list") return framed(<List name={name} shape={shape} />);
  if (shape.kind === "group") return framed(<Inner name={name} shape={shape} />);
  if (shape.kind === "variants") return framed(<Variants name={name} shape={shape} />);
  return <Input name={name} shape={shape} />;
}
