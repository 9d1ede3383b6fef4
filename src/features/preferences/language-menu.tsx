import type { ReactNode } from "react";
import { useActions } from "../../hooks/data/use-actions";
import { useLanguage } from "../../hooks/formats/use-language";
import { ownName } from "../../i18n/create-i18n";
import { localeOf } from "../../protocol/language/languages";
import { Menu, MenuChoices } from "../../ui/overlays/menu";
import { LanguageButton, type Languages } from "./language-button";

interface Opening {
  readonly startsOpen?: boolean;
}

export function LanguageMenu(props: Opening): ReactNode {
  return <LanguageChoice {...useLanguage()} {...props} />;
}

export function LanguageChoice({ startsOpen, ...languages }: Languages & Opening): ReactNode {
  const { language, offered } = languages;
  const { setPreferences } = useActions();

  return (
    <Menu trigger={<LanguageButton {...languages} />} startsOpen={startsOpen}>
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
