import { BadgeCheck, Hourglass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAccountRules } from "../../hooks/account/use-account-rules";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { ownRefusal } from "../../protocol/errors";
import * as calls from "../../protocol/protection/identity-calls";
import { Alert } from "../../ui/form/alert";
import { Block, Hint, Split, Stack } from "../../ui/layout/blocks";
import { Outcome } from "../../ui/layout/outcome";
import { BirthdayField } from "../../widgets/account/birthday-field";
import { Field, FieldsForm, type Values } from "../../widgets/form/fields-form";
import { ImagePicker, type PickedImage } from "../../widgets/images/image-picker";
import { QueryView } from "../../widgets/query-view";

type Pictures = Record<calls.DocumentKind, readonly PickedImage[]>;

function Request({
  reason,
  neededBefore,
  keptDays,
  payeeName: ownName,
}: calls.Identity): ReactNode {
  const { t } = useTranslation();
  const [uploading, requesting] = [
    useCommand(calls.uploadDocument),
    useCommand(calls.requestIdentityCheck),
  ];
  const minimumAge = useAccountRules().data?.minimumAge ?? 0;
  const [pictures, setPictures] = useState<Pictures>({ id: [], selfie: [] });

  async function send({ payeeName = "", birthday = "", idNumber = "" }: Values): Promise<void> {
    if (calls.DOCUMENT_KINDS.some((kind) => pictures[kind].length === 0))
      throw ownRefusal("identity_documents_missing");
    await requesting.submit({ payeeName, birthday, idNumber });
  }

  return (
    <>
      {reason && <Alert>{t("identity.rejected", { reason })}</Alert>}
      <Hint>
        {t(`identity.needed.${neededBefore}`)} {t("identity.kept", { days: keptDays })}
      </Hint>
      <Split>
        <Stack>
          {calls.DOCUMENT_KINDS.map((kind) => (
            <Block
              key={kind}
              title={t(`identity.documents.${kind}.title`)}
              hint={t(`identity.documents.${kind}.hint`)}
            >
              <ImagePicker
                max={1}
                images={pictures[kind]}
                send={({ data }) => uploading.submit({ kind, data })}
                onChange={(change) => setPictures((all) => ({ ...all, [kind]: change(all[kind]) }))}
              />
            </Block>
          ))}
        </Stack>
        <Block title={t("identity.details")}>
          <FieldsForm action={t("identity.send")} onSubmit={send}>
            <Field
              required
              name="payeeName"
              label={t("identity.name")}
              autoComplete="name"
              maxLength={100}
              defaultValue={ownName ?? ""}
            />
            <BirthdayField minimumAge={minimumAge} />
            <Field
              required
              name="idNumber"
              label={t("fields.idNumber")}
              autoComplete="off"
              maxLength={40}
              check={(value) => (/\p{Nd}/u.test(value) ? undefined : t("identity.noDigit"))}
            />
          </FieldsForm>
        </Block>
      </Split>
    </>
  );
}

export function IdentityPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <QueryView query={useQuery(calls.getIdentityCheck, {})}>
      {(identity) => {
        const { status, payeeName: name } = identity;
        if (status === "none" || status === "rejected") return <Request {...identity} />;
        return (
          <Outcome
            icon={status === "approved" ? BadgeCheck : Hourglass}
            tone="neutral"
            title={t(`identity.${status}.title`)}
            text={t(`identity.${status}.text`, { name })}
          />
        );
      }}
    </QueryView>
  );
}
