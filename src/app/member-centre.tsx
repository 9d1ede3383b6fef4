import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router-dom";
import { useCentre } from "../hooks/use-centre";
import { useHistoryEntry } from "../hooks/use-history-entry";
import { useModal } from "../hooks/use-modal";
import { useLogin } from "../hooks/use-stores";
import { Modal } from "../ui/modal";
import { Loading } from "../ui/placeholder";
import { PageTitle } from "../ui/section";
import { AccountNeeded } from "../widgets/account-needed";
import { CentreFrame } from "./centre-frame";
import { findPage } from "./centre-page";
import { LiveBalance } from "./live-balance";
import { MEMBER_PAGES } from "./member-pages";
import { useOpenPages } from "./use-open-pages";

function MemberCentre({ page }: { readonly page: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const { status, member } = useLogin();
  const { open } = useCentre();
  const pages = useOpenPages(MEMBER_PAGES);
  const current = findPage(pages, page);

  if (status === "loading") return <Loading />;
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
      <PageTitle icon={UserRound}>{t("centre.title")}</PageTitle>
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
