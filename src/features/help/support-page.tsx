import { Headset, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useStatus } from "../../hooks/data/use-stores";
import type { HelpArticle } from "../../protocol/service/calls";
import { Disclosure, DisclosureList } from "../../ui/layout/disclosure";
import { Empty } from "../../ui/layout/placeholder";
import { SafeHtml } from "../../ui/media/safe-html";
import { SearchBox } from "../../ui/controls/search-box";
import { PageTitle } from "../../ui/layout/section";
import { QueryView } from "../../widgets/query-view";
import styles from "./help.module.css";
import { useArticles } from "./use-articles";

function Answers({
  articles,
  wanted,
}: {
  readonly articles: readonly HelpArticle[];
  readonly wanted: string;
}): ReactNode {
  const { t } = useTranslation();
  const words = wanted.toLowerCase().split(/\s+/);
  const found = articles.filter(({ title, content }) => {
    const text = `${title} ${content.replace(/<[^>]*>/g, "")}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  if (found.length === 0) return <Empty icon={SearchX} text={t("help.empty")} />;

  return (
    <DisclosureList>
      {found.map(({ id, title, content }) => (
        <Disclosure key={id} title={title} aside={null}>
          <SafeHtml html={content} />
        </Disclosure>
      ))}
    </DisclosureList>
  );
}

/** What the customer service window holds where the operator has no staffed channel. */
export function SupportPage(): ReactNode {
  const { t } = useTranslation();
  const { mode } = useStatus();
  const [wanted, setWanted] = useState("");

  return (
    <div className={styles.support}>
      <PageTitle icon={Headset}>{t("service.title")}</PageTitle>
      <p>{t(mode === "demo" ? "service.demo" : "service.unstaffed")}</p>
      <SearchBox label={t("help.search")} value={wanted} maxLength={64} onSearch={setWanted} />
      <QueryView query={useArticles()}>
        {({ articles }) => <Answers articles={articles} wanted={wanted} />}
      </QueryView>
    </div>
  );
}
