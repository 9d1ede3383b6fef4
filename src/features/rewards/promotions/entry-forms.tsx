import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/data/use-command";
import { useQuery } from "../../../hooks/data/use-query";
import { useStatus } from "../../../hooks/data/use-stores";
import {
  applyForPromotion,
  joinPromotion,
  MAX_COMMENT_LENGTH,
} from "../../../protocol/rewards/promotion-calls";
import { getSecurity, saveProfile } from "../../../protocol/accounts/security-calls";
import { lengthOf } from "../../../protocol/accounts/patterns";
import type { Profile } from "../../../protocol/accounts/register-fields";
import { Field, FieldsForm, type Values } from "../../../widgets/form/fields-form";
import { ImagePicker, type PickedImage } from "../../../widgets/images/image-picker";
import { QueryView } from "../../../widgets/query-view";
import { RuleField } from "../../../widgets/account/rule-field";

interface JoinWithFieldProps {
  readonly id: string;
  readonly field: keyof Profile;
}

/** Saves the detail that a bonus asks for to the profile, and then joins. */
export function JoinWithField({ id, field }: JoinWithFieldProps): ReactNode {
  const { t } = useTranslation();
  const saving = useCommand(saveProfile);
  const joining = useCommand(joinPromotion);
  const rule = useStatus().info.register[field];

  async function join(values: Values): Promise<void> {
    await saving.submit({ profile: { [field]: values[field] } });
    await joining.submit({ id });
  }

  return (
    <QueryView query={useQuery(getSecurity, {})}>
      {({ profile }) => (
        <FieldsForm action={t("promotions.join")} onSubmit={join}>
          <RuleField
            field={field}
            rule={{ ...rule, required: true }}
            defaultValue={profile[field]}
          />
        </FieldsForm>
      )}
    </QueryView>
  );
}

export function ApplyForm({ id }: { readonly id: string }): ReactNode {
  const { t } = useTranslation();
  const applying = useCommand(applyForPromotion);
  const [images, setImages] = useState<readonly PickedImage[]>([]);
  const limit = t("promotions.commentLimit", { max: MAX_COMMENT_LENGTH });

  function check(comment: string): string | undefined {
    if (!comment) return t("promotions.commentRequired");
    return lengthOf(comment) > MAX_COMMENT_LENGTH ? limit : undefined;
  }

  async function apply({ comment = "" }: Values): Promise<void> {
    await applying.submit({ id, comment, uploadIds: images.map((image) => image.id) });
  }

  return (
    <FieldsForm action={t("promotions.apply")} onSubmit={apply}>
      <Field required name="comment" label={t("promotions.comment")} hint={limit} check={check} />
      <ImagePicker images={images} onChange={setImages} />
    </FieldsForm>
  );
}
