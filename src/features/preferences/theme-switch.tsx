import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { usePreferences } from "../../hooks/data/use-stores";
import { IconButton } from "../../ui/controls/button";

export function ThemeSwitch(): ReactNode {
  const { t } = useTranslation();
  const { setPreferences } = useActions();
  const other = usePreferences().theme === "dark" ? "light" : "dark";

  return (
    <IconButton
      size="small"
      icon={other === "light" ? Sun : Moon}
      label={t(`preferences.theme.${other}`)}
      onClick={() => setPreferences({ theme: other })}
    />
  );
}
