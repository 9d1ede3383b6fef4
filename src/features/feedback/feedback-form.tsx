import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import {
  MAX_FEEDBACK_LENGTH,
  QUESTION_TYPES,
  type QuestionType,
  sendFeedback,
} from "../../protocol/community/feedback-calls";
import { countWords } from "../../protocol/community/words";
import { Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Form } from "../../ui/form/form";
import { SelectField } from "../../ui/form/select-field";
import { TextArea } from "../../ui/form/text-area";
import { ErrorAlert } from "../../widgets/query-view";

interface FeedbackFormProps {
  readonly min: number;
  readonly max: number;
  readonly onSent: () => void;
}

export function FeedbackForm({ min, max, onSent }: FeedbackFormProps): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error, result } = useCommand(sendFeedback);
  const [questionType, setQuestionType] = useState<QuestionType>("other");
  const [content, setContent] = useState("");
  const [tried, setTried] = useState(false);
  const words = countWords(content);

  function findProblem(): string | undefined {
    if (content.trim() === "") return t("feedback.required");
    if (words < min) return t("errors.too_few_words");
    return words > max ? t("errors.too_many_words") : undefined;
  }

  async function submit(): Promise<void> {
    setTried(true);
    if (findProblem() || !(await run({ questionType, content }))) return;
    setContent("");
    setTried(false);
    onSent();
  }

  return (
    <Form onSubmit={() => void submit()}>
      <SelectField
        label={t("feedback.type")}
        value={questionType}
        choices={QUESTION_TYPES.map((value) => ({ value, label: t(`feedback.types.${value}`) }))}
        onChange={setQuestionType}
      />
      <TextArea
        label={t("feedback.content")}
        value={content}
        maxLength={MAX_FEEDBACK_LENGTH}
        hint={t("feedback.words", { min, max, words })}
        error={tried || words > max ? findProblem() : undefined}
        onChange={setContent}
      />
      <ErrorAlert error={error} />
      <Button type="submit" variant="primary" size="large" busy={pending}>
        {t("feedback.send")}
      </Button>
      <div role="status">{result && content === "" && <Hint>{t("feedback.sent")}</Hint>}</div>
    </Form>
  );
}
