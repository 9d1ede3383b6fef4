import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_LOGIN_NAME_LENGTH } from "../../../protocol/fields";
import { SearchBox } from "../../../ui/controls/search-box";

interface MemberSearchProps {
  readonly value: string | undefined;
  readonly onChange: (search: string | undefined) => void;
}

export function MemberSearch({ value = "", onChange }: MemberSearchProps): ReactNode {
  const { t } = useTranslation();
  return (
    <SearchBox
      label={t("team.search")}
      maxLength={MAX_LOGIN_NAME_LENGTH}
      value={value}
      onSearch={(search) => onChange(search || undefined)}
    />
  );
}
