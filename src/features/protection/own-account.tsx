import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { closeAccount, exportOwnData } from "../../protocol/protection/account-calls";
import { saveFile } from "../../ui/browser/save-file";
import { Button } from "../../ui/controls/button";
import { Block, Toolbar } from "../../ui/layout/blocks";
import { Modal } from "../../ui/overlays/modal";
import { ConfirmFields, confirmationIn } from "../../widgets/account/payment-password";
import { FieldsForm, type Values } from "../../widgets/form/fields-form";

/** Downloads the member's data, or closes their account, once they have proved that it is they. */
export function OwnAccount({ step }: { readonly step: "data" | "close" }): ReactNode {
  const { t } = useTranslation();
  const [exporting, closing] = [useCommand(exportOwnData), useCommand(closeAccount)];
  const [isAsking, setAsking] = useState(false);
  const [title, hint, action] = (["title", "hint", "action"] as const).map((part) =>
    t(`protection.account.${step}.${part}`),
  ) as [string, string, string];

  async function confirm(values: Values): Promise<void> {
    if (step === "close") await closing.submit(confirmationIn(values));
    else saveFile(await exporting.submit(confirmationIn(values)), "my-data.json");
    setAsking(false);
  }

  return (
    <Block title={title} hint={hint}>
      <Toolbar>
        <Button onClick={() => setAsking(true)}>{action}</Button>
      </Toolbar>
      {isAsking && (
        <Modal title={title} description={hint} onClose={() => setAsking(false)}>
          <FieldsForm action={action} onSubmit={confirm}>
            <ConfirmFields />
          </FieldsForm>
        </Modal>
      )}
    </Block>
  );
}
