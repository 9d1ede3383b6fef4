import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Hint } from "../../ui/layout/blocks";
import { Panel, Panels } from "../../ui/layout/panel";
import { InvitationCode, InvitationLink } from "../../widgets/account/invitation";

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
