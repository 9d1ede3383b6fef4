import { HandCoins, House, LayoutDashboard, LogOut, Menu, Network } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { SupportHours } from "../../features/agent/support";
import { LanguageMenu } from "../../features/preferences/language-menu";
import { ThemeSwitch } from "../../features/preferences/theme-switch";
import { useActions } from "../../hooks/data/use-actions";
import { useBadges, useLogin } from "../../hooks/data/use-stores";
import { Button } from "../../ui/controls/button";
import { Toolbar } from "../../ui/layout/blocks";
import { Avatar } from "../../widgets/account/avatar";
import { Drawer } from "../../widgets/phone/drawer";
import { TabBar } from "../../widgets/phone/tab-bar";
import { CentreMenu, type CentreMenuProps } from "./centre-menu";

function AgentDrawer({ onClose, ...menu }: CentreMenuProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { prompt } = useActions();
  const tools = (
    <>
      <LanguageMenu />
      <ThemeSwitch />
    </>
  );
  const signOut = (
    <Button variant="quiet" icon={LogOut} onClick={() => prompt("signOut")}>
      {t("account.signOut")}
    </Button>
  );
  return (
    <Drawer tools={tools} onClose={onClose}>
      <Toolbar end={signOut}>
        <Avatar icon={member?.icon} nickname={member?.nickname} />
        <strong>{member?.nickname}</strong>
      </Toolbar>
      <CentreMenu {...menu} />
      <small>
        <SupportHours />
      </small>
    </Drawer>
  );
}

/** The agent centre's bottom bar on a phone, and the drawer that its first tab opens. */
export function AgentTabs(menu: CentreMenuProps): ReactNode {
  const { t } = useTranslation();
  const { contracts, messages } = useBadges();
  const [hasDrawer, setDrawer] = useState(false);
  const tab = (icon: typeof Menu, name: "overview" | "team" | "income", page: string) => ({
    icon,
    label: t(`agent.tabs.${name}`),
    action: `/agentHome/${page}`,
  });
  return (
    <>
      <TabBar
        tabs={[
          {
            icon: Menu,
            label: t("nav.drawer"),
            count: contracts + messages,
            action: () => setDrawer(true),
          },
          tab(LayoutDashboard, "overview", "agentTeamOverview"),
          tab(Network, "team", "agentDownlines"),
          tab(HandCoins, "income", "agentIncome"),
          { icon: House, label: t("agent.tabs.portal"), action: "/" },
        ]}
      />
      {hasDrawer && <AgentDrawer {...menu} onClose={() => setDrawer(false)} />}
    </>
  );
}
