import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router-dom";
import { useCentre } from "../../hooks/navigation/use-centre";
import { useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { useModal } from "../../hooks/navigation/use-modal";
import { useLogin } from "../../hooks/data/use-stores";
import { Modal } from "../../ui/overlays/modal";
import { PageTitle } from "../../ui/layout/section";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { AccountNeeded, LoginLoading } from "../../widgets/account/account-needed";
import { CentreFrame } from "./centre-frame";
import { findPage } from "./centre-page";
import { LiveBalance } from "../layout/live-balance";
import { MEMBER_PAGES } from "./member-pages";
import { useOpenPages } from "./use-open-pages";

function MemberCentre({ page }: { readonly page: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const { status, member } = useLogin();
  const { open } = useCentre();
  const pages = useOpenPages(MEMBER_PAGES);
  const current = findPage(pages, page);

  if (status === "loading") return <LoginLoading />;
  if (!member || member.role === "trial") return <AccountNeeded />;
  return (
    <CentreFrame
      key={member.id}
      centre="member"
      label={t("centre.title")}
      pages={pages}
      current={current}
      onOpen={open}
    />
  );
}

export function MemberCentrePage(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {useIsPhone() ? (
        <h1 className="visually-hidden">{t("centre.title")}</h1>
      ) : (
        <PageTitle icon={UserRound}>{t("centre.title")}</PageTitle>
      )}
      <MemberCentre page={useParams().page} />
    </>
  );
}

export function MemberCentreModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("member");
  return (
    <Modal size="centre" title={t("centre.title")} tools={<LiveBalance />} onClose={close}>
      <MemberCentre page={useHistoryEntry().page} />
    </Modal>
  );
}
