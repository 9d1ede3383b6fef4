import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { useLanguage } from "../../hooks/use-language";
import { ownName } from "../../i18n/create-i18n";
import { localeOf } from "../../protocol/languages";
import { Button } from "../../ui/button";
import { Menu, MenuChoices } from "../../ui/menu";

export function LanguageMenu(): ReactNode {
  return <LanguageChoice {...useLanguage()} />;
}

export function LanguageChoice({ language, offered }: ReturnType<typeof useLanguage>): ReactNode {
  const { t } = useTranslation();
  const { setPreferences } = useActions();
  if (offered.length < 2) return null;

  const trigger = (
    <Button
      variant="quiet"
      size="small"
      icon={Languages}
      aria-label={t("preferences.language", { name: ownName(language) })}
    >
      {ownName(language)}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoices
        value={language}
        choices={offered.map((code) => ({
          value: code,
          label: ownName(code),
          lang: localeOf(code),
        }))}
        onChange={(chosen) => setPreferences({ language: chosen })}
      />
    </Menu>
  );
}
