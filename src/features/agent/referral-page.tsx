import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Hint } from "../../ui/blocks";
import { Panel, Panels } from "../../ui/panel";
import { InvitationCode, InvitationLink } from "../../widgets/invitation";

const PATHS = { register: "/register", home: "/" };

export function ReferralPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Hint>{t("agent.referral.hint")}</Hint>
      <Panels>
        {(["register", "home"] as const).map((place) => (
          <Panel key={place} title={t(`agent.referral.places.${place}`)}>
            <InvitationLink path={PATHS[place]} />
          </Panel>
        ))}
      </Panels>
      <InvitationCode />
    </>
  );
}
