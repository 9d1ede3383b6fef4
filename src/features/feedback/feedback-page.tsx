import { MessageSquareText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { type Feedback, getFeedback } from "../../protocol/community/feedback-calls";
import { Block, Split } from "../../ui/layout/blocks";
import { Paginator } from "../../ui/controls/paginator";
import { Empty } from "../../ui/layout/placeholder";
import { Tag } from "../../ui/data/tag";
import { Moment } from "../../widgets/records/moment";
import { QueryView } from "../../widgets/query-view";
import { FeedbackForm } from "./feedback-form";
import styles from "./feedback.module.css";

const PAGE_SIZE = 4;

function Sent({ questionType, content, status, answer, at }: Feedback): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <div className={styles.heading}>
        <strong>{t(`feedback.types.${questionType}`)}</strong>
        <Moment at={at} />
        <Tag tone={status === "pending" ? "waiting" : "muted"}>
          {t(`feedback.status.${status}`)}
        </Tag>
      </div>
      <p>{content}</p>
      {answer && <blockquote>{answer}</blockquote>}
    </li>
  );
}

export function FeedbackPage(): ReactNode {
  const { t } = useTranslation();
  const [pageNo, setPageNo] = useState(1);
  const query = useQuery(getFeedback, { pageNo, pageSize: PAGE_SIZE }, { keepPrevious: true });

  function showNewest(): void {
    setPageNo(1);
    query.retry();
  }

  return (
    <QueryView query={query}>
      {({ minWords, maxWords, content, totalPages }) => (
        <Split>
          <FeedbackForm min={minWords} max={maxWords} onSent={showNewest} />
          <Block title={t("feedback.history")}>
            {content.length === 0 ? (
              <Empty icon={MessageSquareText} text={t("feedback.empty")} />
            ) : (
              <ul className={styles.sent}>
                {content.map((feedback) => (
                  <Sent key={feedback.id} {...feedback} />
                ))}
              </ul>
            )}
            <Paginator page={pageNo} totalPages={totalPages} onChange={setPageNo} />
          </Block>
        </Split>
      )}
    </QueryView>
  );
}
