import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Vendor } from "../../protocol/games/calls";
import { Select } from "../../ui/controls/choices";

interface VendorSelectProps {
  readonly vendors: readonly Vendor[];
  /** Empty for all of them. */
  readonly value: string;
  readonly onChange: (vassalage: string) => void;
}

export function VendorSelect({ vendors, value, onChange }: VendorSelectProps): ReactNode {
  const { t } = useTranslation();
  const choices = vendors.map(({ vassalage, displayName }) => ({
    value: vassalage,
    label: displayName,
  }));
  return (
    <Select
      label={t("games.vendor")}
      value={value}
      choices={[{ value: "", label: t("games.allVendors") }, ...choices]}
      onChange={onChange}
    />
  );
}
