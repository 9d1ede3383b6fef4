import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation, useMatch, useNavigate } from "react-router-dom";
import { useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { useModal } from "../../hooks/navigation/use-modal";
import type { HelpArticle } from "../../protocol/service/calls";
import { Modal } from "../../ui/overlays/modal";
import { Empty } from "../../ui/layout/placeholder";
import { useCurrentInView } from "../../ui/layout/use-current-in-view";
import { SafeHtml } from "../../ui/media/safe-html";
import { CustomerServiceButton } from "../../widgets/site/customer-service";
import { QueryView } from "../../widgets/query-view";
import styles from "./help.module.css";
import { useArticles } from "./use-articles";

/** The address's fragment names the article. Choosing another adds nothing to the history. */
function Reader({ articles }: { readonly articles: readonly HelpArticle[] }): ReactNode {
  const { t } = useTranslation();
  const { search, hash } = useLocation();
  const entry = useHistoryEntry();
  const nav = useCurrentInView(hash);
  const shown = articles.find(({ id }) => `#${id}` === hash) ?? articles[0];
  if (!shown) return <Empty icon={BookOpen} text={t("help.empty")} />;

  return (
    <div className={styles.reader}>
      <nav ref={nav} aria-label={t("help.articles")}>
        {articles.map(({ id, title }) => (
          <Link
            key={id}
            to={{ search, hash: id }}
            state={entry}
            replace
            aria-current={id === shown.id}
          >
            {title}
          </Link>
        ))}
      </nav>
      <article key={shown.id} tabIndex={0} aria-label={shown.title}>
        <h2>{shown.title}</h2>
        <SafeHtml html={shown.content} />
      </article>
      <div className={styles.more}>
        {t("help.more")}
        <CustomerServiceButton />
      </div>
    </div>
  );
}

export function HelpModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("help");
  const navigate = useNavigate();
  const isOwnRoute = useMatch("/help") !== null;

  return (
    <Modal
      title={t("help.title")}
      size="stage"
      onClose={isOwnRoute ? () => void navigate("/", { replace: true }) : close}
    >
      <QueryView query={useArticles()}>
        {({ articles }) => <Reader articles={articles} />}
      </QueryView>
    </Modal>
  );
}
