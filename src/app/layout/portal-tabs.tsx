import { Heart, House, Menu, Plus, Sparkles, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBadges, useLogin } from "../../hooks/data/use-stores";
import { useRealAccountOnly } from "../../hooks/navigation/use-members-only";
import { useModal } from "../../hooks/navigation/use-modal";
import { useModules } from "../../hooks/site/use-modules";
import { TabBar } from "../../widgets/phone/tab-bar";
import { Later } from "../loading/later";

/** A phone's bottom bar, and the drawer that its first tab opens. */
export function PortalTabs(): ReactNode {
  const { t } = useTranslation();
  const { status, member } = useLogin();
  const { rewards, missions } = useBadges();
  const hasOffers = useModules().promotions && !member?.excluded;
  const realAccountOnly = useRealAccountOnly();
  const deposit = useModal("deposit");
  const login = useModal("login");
  const [hasDrawer, setDrawer] = useState(false);

  return (
    <>
      <TabBar
        tabs={[
          {
            icon: Menu,
            label: t("nav.drawer"),
            count: member?.excluded ? 0 : rewards + missions,
            action: () => setDrawer(true),
          },
          { icon: House, label: t("nav.home"), action: "/" },
          {
            icon: Plus,
            label: t("deposit.title"),
            isMain: !member?.excluded,
            action: () => realAccountOnly(deposit.open),
          },
          hasOffers
            ? {
                icon: Sparkles,
                label: t("promotions.short"),
                count: member?.availablePromoCount,
                action: "/promotions",
              }
            : { icon: Heart, label: t("games.selections.fav"), action: "/favorite" },
          {
            icon: UserRound,
            label: t("nav.account"),
            action: status === "visitor" ? login.open : "/member",
          },
        ]}
      />
      {hasDrawer && (
        <Later>{({ PortalDrawer }) => <PortalDrawer onClose={() => setDrawer(false)} />}</Later>
      )}
    </>
  );
}
