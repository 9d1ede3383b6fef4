import { Send } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/controls/button";
import { Select } from "../../ui/controls/choices";
import { Alert } from "../../ui/form/alert";
import { Form } from "../../ui/form/form";
import { readEntries } from "../core/scenario-text";
import type { Wording } from "../core/wording";
import type { Playback } from "./playback";
import { ANY_LINE, type Template, TEMPLATES } from "./inject-templates";
import styles from "./panel.module.css";
import { useSpelling, wordingOf } from "./use-spelling";

const MAX_LENGTH = 100_000;

const draftOf = (template: Template = ANY_LINE) => ({
  template,
  text: JSON.stringify(template.sample, null, 2),
});

export function InjectForm({ playback }: { readonly playback: Playback }): ReactNode {
  const { t } = useTranslation("replay");
  const [{ template, text }, setDraft] = useState(() => draftOf(TEMPLATES[0]));
  const [problem, setProblem] = useState<Wording>();
  const spell = useSpelling();
  const hintId = useId();

  async function send(): Promise<void> {
    try {
      const values = readEntries(text.trim() || "{}").map(({ value }) => value);
      // A list is one value: the winners, or the data of one batch of events.
      const isOne = template !== ANY_LINE && text.trimStart().startsWith("[");
      for (const value of isOne ? [values] : values) await playback.byHand(template.toLine(value));
      setProblem(undefined);
    } catch (error) {
      setProblem(wordingOf(error, false));
    }
  }

  return (
    <Form onSubmit={() => void send()}>
      <div className={styles.inject}>
        <Select
          label={t("inject.kind")}
          value={template.name}
          choices={TEMPLATES.map(({ name }) => ({ value: name, label: name || t("inject.any") }))}
          onChange={(chosen) => {
            setDraft(draftOf(TEMPLATES.find(({ name }) => name === chosen)));
            setProblem(undefined);
          }}
        />
        <Button type="submit" variant="primary" icon={Send}>
          {t("inject.send")}
        </Button>
        <textarea
          aria-label={t("inject.data")}
          aria-describedby={hintId}
          aria-invalid={problem !== undefined}
          rows={5}
          maxLength={MAX_LENGTH}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setDraft({ template, text: target.value })}
        />
        <p id={hintId}>{t("inject.hint")}</p>
      </div>
      {problem && <Alert>{t("inject.refused", { cause: spell(problem) })}</Alert>}
    </Form>
  );
}
