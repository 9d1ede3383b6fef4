import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Block, Hint } from "../../ui/layout/blocks";

/** What a member's uplines see of them. */
export function TeamNotice(): ReactNode {
  const { t } = useTranslation();
  return (
    <Block title={t("letters.joinedTeam.title")}>
      <Hint>{t("letters.joinedTeam.content")}</Hint>
    </Block>
  );
}
