import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/data/use-command";
import {
  addCampaign,
  MAX_CAMPAIGN_NAME_LENGTH,
  renameCampaign,
} from "../../../protocol/agents/campaign-calls";
import { Panel, Panels } from "../../../ui/layout/panel";
import { Modal } from "../../../ui/overlays/modal";
import { InvitationCode, InvitationLink } from "../../../widgets/account/invitation";
import { Field, FieldsForm, type Values } from "../../../widgets/form/fields-form";

const PATHS = { register: "/register", home: "/" };

export interface Campaign {
  readonly id: string;
  readonly name: string;
  readonly code: string;
}

/** With no `code`, the agent's own. */
export function CampaignLinks({ code }: { readonly code?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Panels>
        {(["register", "home"] as const).map((place) => (
          <Panel key={place} title={t(`agent.referral.places.${place}`)}>
            <InvitationLink path={PATHS[place]} code={code} />
          </Panel>
        ))}
      </Panels>
      <InvitationCode code={code} />
    </>
  );
}

interface NameDialogProps {
  /** With none, it makes one. */
  readonly campaign: Campaign | undefined;
  readonly onMade: (campaign: Campaign) => void;
  readonly onClose: () => void;
}

export function NameDialog({ campaign, onMade, onClose }: NameDialogProps): ReactNode {
  const { t } = useTranslation();
  const adding = useCommand(addCampaign);
  const renaming = useCommand(renameCampaign);
  const title = t(campaign ? "campaigns.rename" : "campaigns.add");

  async function save({ campaignName: name = "" }: Values): Promise<void> {
    if (campaign) await renaming.submit({ id: campaign.id, name }).then(onClose);
    else onMade({ name, ...(await adding.submit({ name })) });
  }
  return (
    <Modal title={title} description={t("campaigns.nameHint")} onClose={onClose}>
      <FieldsForm action={title} onSubmit={save}>
        <Field
          name="campaignName"
          label={t("campaigns.name")}
          defaultValue={campaign?.name}
          maxLength={MAX_CAMPAIGN_NAME_LENGTH}
          autoComplete="off"
        />
      </FieldsForm>
    </Modal>
  );
}
