import { type ReactNode, useState } from "react";
import type * as z from "zod/mini";
import { useFormatSettings } from "../../hooks/formats/use-format-settings";
import { ownName } from "../../i18n/create-i18n";
import { languageCode } from "../../protocol/language/languages";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { useDrafts, useProblems } from "../../widgets/form/drafts";
import { FieldsForm, SubmitButton } from "../../widgets/form/fields-form";
import { useWords } from "../use-words";
import { FieldGrid } from "./control";
import { type Drafts, fromDraft, toDraft } from "./draft";
import { isWord, Scope } from "./field";
import styles from "./form.module.css";
import { wordFault, wordIssue, wordRefusal } from "./problems";
import { shapeOf, type Tailoring } from "./shape";

const MAX_LISTED_PROBLEMS = 4;

export interface SchemaFormProps<Value> extends Tailoring {
  readonly schema: z.ZodMiniType<unknown, Value>;
  /** Read once, so that nothing which arrives later replaces what is being typed. */
  readonly initial?: object;
  /** Picks the words `scope_field` for a field whose usual ones do not fit here. */
  readonly scope?: string;
  /** What the submit button says. */
  readonly action: string;
  /** Runs once the schema accepts the value, and never twice at once. A rejection is shown. */
  readonly onSubmit: (value: Value) => Promise<void>;
  readonly onCancel?: () => void;
  /** Stands under the fields. It gets the value whenever the schema would accept it. */
  readonly note?: (value: Value | undefined) => ReactNode;
}

/** The first few problems, each with its place, since a field may be out of sight. */
function Summary({ scope }: { readonly scope: string }): ReactNode {
  const { label } = useWords();
  const listed = useProblems().inside.slice(0, MAX_LISTED_PROBLEMS);

  function placeOf(step: string, at: number, path: string[]): string | number {
    if (isWord(step)) return label(step, path.slice(0, at).findLast(isWord) ?? scope);
    const { data: language } = languageCode.safeParse(step);
    return language ? ownName(language) : Number(step) + 1;
  }

  if (listed.length === 0) return null;
  return (
    <Alert>
      {listed.map(({ name, message }, at) => (
        <span key={at} className={styles.problem}>
          {name && <strong>{name.split(".").map(placeOf).join(" › ")}: </strong>}
          {message}
        </span>
      ))}
    </Alert>
  );
}

/** A `FieldsForm` whose fields and checks are those of a schema. */
export function SchemaForm<Value>(props: SchemaFormProps<Value>): ReactNode {
  const { schema, fixed, scope = "", action, onSubmit, onCancel, note } = props;
  const words = useWords();
  const locale = useFormatSettings();
  const [shape] = useState(() => shapeOf(schema, props));
  const drafts = useDrafts(toDraft(shape, props.initial, locale) as Drafts);

  const { value: typed, faults } = fromDraft(shape, drafts.typed, locale);
  const value = { ...typed, ...fixed } as Value;
  const issues = faults.length > 0 ? [] : (schema.safeParse(value).error?.issues ?? []);
  const problems = [
    ...faults.map(({ name, cause }) => ({ name, message: wordFault(cause, words, locale) })),
    ...issues.map((issue) => ({
      name: issue.path.join("."),
      message: wordIssue(issue, shape, words, locale),
    })),
  ];

  return (
    <FieldsForm
      drafts={drafts}
      problems={problems}
      explain={(refusal) => wordRefusal(refusal, shape, words)}
      onSubmit={() => onSubmit(value)}
    >
      <Scope value={scope}>
        {Object.keys(shape.fields).length > 0 && <FieldGrid fields={shape.fields} name="" />}
      </Scope>
      {note?.(problems.length === 0 ? value : undefined)}
      <Summary scope={scope} />
      <div className={styles.actions}>
        {onCancel && <Button onClick={onCancel}>{words.portal("common.cancel")}</Button>}
        <SubmitButton>{action}</SubmitButton>
      </div>
    </FieldsForm>
  );
}
