import { Languages as LanguagesIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { useLanguage } from "../../hooks/formats/use-language";
import { ownName } from "../../i18n/create-i18n";
import { Button } from "../../ui/controls/button";

export type Languages = ReturnType<typeof useLanguage>;

/** Names the current language. There is none where no other is offered. */
export function LanguageButton({
  language,
  offered,
  ...props
}: Languages & ComponentProps<"button">): ReactNode {
  const { t } = useTranslation();
  const name = ownName(language);
  return (
    offered.length > 1 && (
      <Button
        variant="quiet"
        size="small"
        icon={LanguagesIcon}
        aria-label={t("preferences.language", { name })}
        {...props}
      >
        {name}
      </Button>
    )
  );
}
