import type { ReactNode } from "react";
import { AccountMenu } from "../../features/auth/account-menu";
import { MenuEntries } from "../../features/navigation/menu-entries";
import { SideMenu } from "../../features/navigation/side-menu";
import { LanguageMenu } from "../../features/preferences/language-menu";
import { ThemeSwitch } from "../../features/preferences/theme-switch";
import { useLogin } from "../../hooks/data/use-stores";
import { Drawer } from "../../widgets/phone/drawer";

export function PortalDrawer({ onClose }: { readonly onClose: () => void }): ReactNode {
  const isVisitor = useLogin().status === "visitor";
  const tools = (
    <>
      <LanguageMenu />
      <ThemeSwitch />
    </>
  );
  return (
    <Drawer tools={tools} onClose={onClose}>
      {!isVisitor && <AccountMenu />}
      <SideMenu>
        <MenuEntries />
      </SideMenu>
    </Drawer>
  );
}
