import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { Empty } from "../../ui/layout/placeholder";
import { PageTitle } from "../../ui/layout/section";

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageTitle icon={Compass}>{t("notFound.title")}</PageTitle>
      <Empty icon={Compass} text={t("notFound.text")}>
        <Link to="/">{t("notFound.home")}</Link>
      </Empty>
    </>
  );
}
