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
import { SelectField } from "../../ui/form/select-field";
import { TextArea } from "../../ui/form/text-area";
import {
  FieldsForm,
  FormAlert,
  SubmitButton,
  useField,
  type Values,
} from "../../widgets/form/fields-form";

interface FeedbackFormProps {
  readonly min: number;
  readonly max: number;
  readonly onSent: () => void;
}

function Content({ min, max, isSent }: { min: number; max: number; isSent: boolean }): ReactNode {
  const { t } = useTranslation();
  const field = useField("content", (content) => {
    if (!content) return t("feedback.required");
    if (countWords(content) < min) return t("errors.too_few_words");
    return countWords(content) > max ? t("errors.too_many_words") : undefined;
  });
  const words = countWords(field.value);
  return (
    <>
      <TextArea
        {...field}
        label={t("feedback.content")}
        maxLength={MAX_FEEDBACK_LENGTH}
        hint={t("feedback.words", { min, max, words })}
        error={words > max ? t("errors.too_many_words") : field.error}
      />
      <FormAlert />
      <SubmitButton size="large">{t("feedback.send")}</SubmitButton>
      <div role="status">{isSent && field.value === "" && <Hint>{t("feedback.sent")}</Hint>}</div>
    </>
  );
}

export function FeedbackForm({ min, max, onSent }: FeedbackFormProps): ReactNode {
  const { t } = useTranslation();
  const { submit, result } = useCommand(sendFeedback);
  const [questionType, setQuestionType] = useState<QuestionType>("other");

  async function send({ content = "" }: Values, clear: () => void): Promise<void> {
    await submit({ questionType, content });
    clear();
    onSent();
  }

  return (
    <FieldsForm onSubmit={send}>
      <SelectField
        label={t("feedback.type")}
        value={questionType}
        choices={QUESTION_TYPES.map((value) => ({ value, label: t(`feedback.types.${value}`) }))}
        onChange={setQuestionType}
      />
      <Content min={min} max={max} isSent={!!result} />
    </FieldsForm>
  );
}
