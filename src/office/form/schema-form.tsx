import { type ReactNode, useRef, useState } from "react";
import type * as z from "zod/mini";
import { ownName } from "../../i18n/create-i18n";
import { toCallError } from "../../protocol/errors";
import { languageCode } from "../../protocol/language/languages";
import { Button } from "../../ui/controls/button";
import { Alert, Form } from "../../ui/form/form";
import { useWords } from "../use-words";
import { FieldGrid } from "./control";
import { DraftReader, type Path, toDraft } from "./draft";
import { FormContext, isName, useLocale } from "./field";
import styles from "./form.module.css";
import { type Problem, wordFault, wordIssue, wordRefusal } from "./problems";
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

/** The form for any schema. What was typed stays through any refusal, which names its field. */
export function SchemaForm<Value>(props: SchemaFormProps<Value>): ReactNode {
  const { schema, fixed, scope = "", action, onSubmit, onCancel, note } = props;
  const words = useWords();
  const locale = useLocale();
  const [shape] = useState(() => shapeOf(schema, props));
  const [draft, setDraft] = useState(() => toDraft(shape, props.initial, locale));
  const [tried, setTried] = useState(false);
  const [refused, setRefused] = useState<Problem>();
  const [busy, setBusy] = useState(false);
  const underWay = useRef(false);

  const reader = new DraftReader(locale);
  const value = { ...(reader.read(shape, draft) as object), ...fixed } as Value;
  const issues = reader.faults.length > 0 ? [] : (schema.safeParse(value).error?.issues ?? []);
  const found = [
    ...reader.faults.map((fault) => wordFault(fault, words, locale)),
    ...issues.map((issue) => wordIssue(issue, shape, words, locale)),
  ];
  const problems = [...(tried ? found : []), ...(refused ? [refused] : [])];

  async function submit(): Promise<void> {
    setTried(found.length > 0);
    if (found.length > 0 || underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setRefused(undefined);
    try {
      await onSubmit(value);
    } catch (error) {
      setRefused(wordRefusal(toCallError(error), shape, words));
    } finally {
      underWay.current = false;
      setBusy(false);
    }
  }

  function placeOf(path: Path): string {
    const steps = path.map((step, at) => {
      if (isName(step)) return words.label(step, path.slice(0, at).findLast(isName) ?? scope);
      const { data: language } = languageCode.safeParse(step);
      return language ? ownName(language) : parseInt(String(step)) + 1;
    });
    return steps.length > 0 ? `${steps.join(" › ")}: ` : "";
  }

  return (
    <Form onSubmit={() => void submit()}>
      {Object.keys(shape.fields).length > 0 && (
        <FormContext value={{ scope, problems }}>
          <FieldGrid
            fields={shape.fields}
            path={[]}
            draft={draft}
            onChange={(changed) => {
              setDraft(changed);
              setRefused(undefined);
            }}
          />
        </FormContext>
      )}
      {note?.(found.length === 0 ? value : undefined)}
      {problems.length > 0 && (
        <Alert>
          {problems.slice(0, MAX_LISTED_PROBLEMS).map(({ path, message }, at) => (
            <span key={at} className={styles.problem}>
              <strong>{placeOf(path)}</strong>
              {message}
            </span>
          ))}
        </Alert>
      )}
      <div className={styles.actions}>
        {onCancel && <Button onClick={onCancel}>{words.portal("common.cancel")}</Button>}
        <Button type="submit" variant="primary" busy={busy}>
          {action}
        </Button>
      </div>
    </Form>
  );
}
