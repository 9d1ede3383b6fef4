import { Download } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useShownLanguage } from "../../hooks/formats/use-shown-language";
import { errorText } from "../../i18n/error-text";
import { asFileCall } from "../../protocol/file-call";
import {
  type ReportCall,
  reportFileName,
  type ReportInput,
  type ReportPage,
} from "../../protocol/report";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { saveFile } from "../../ui/browser/save-file";

interface ExportButtonProps {
  readonly call: ReportCall;
  readonly input: ReportInput;
  readonly days: ReportPage["days"];
}

/** Saves every row that a report's range and filters select. */
export function ExportButton({ call, input, days }: ExportButtonProps): ReactNode {
  const { t } = useTranslation();
  const language = useShownLanguage();
  const { run, pending, error, reset } = useCommand(useMemo(() => asFileCall(call), [call]));

  async function save(): Promise<void> {
    const file = await run({ ...input, language, format: "csv" });
    if (!file) return;
    saveFile(file, reportFileName(call, days));
    reset();
  }

  return (
    <>
      {error && <Alert>{errorText(t, error)}</Alert>}
      <Button size="small" icon={Download} busy={pending} onClick={() => void save()}>
        {t("records.export")}
      </Button>
    </>
  );
}
