import { ArrowDown } from "lucide-react";
import { memo, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ChatLine } from "../../protocol/community/chat";
import { Button } from "../../ui/controls/button";
import { Avatar } from "../../widgets/account/avatar";
import { Moment } from "../../widgets/records/moment";
import styles from "./chat.module.css";

/** A reader this near the end counts as being there. */
const SLACK_PX = 40;

const Line = memo(function Line({ line, isOwn }: { line: ChatLine; isOwn: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className={styles.line} data-own={isOwn}>
      <Avatar icon={line.icon} nickname={line.name} />
      <div>
        <span className={styles.byline}>
          <bdi>{isOwn ? t("chat.you") : line.name}</bdi>
          <Moment at={line.at} />
        </span>
        <p dir="auto">{line.text}</p>
      </div>
    </li>
  );
});

interface LineListProps {
  readonly lines: readonly ChatLine[];
  readonly ownAuthor: string | undefined;
}

/** Follows the newest line, unless the reader has scrolled back. Their own line brings them down. */
export function LineList({ lines, ownAuthor }: LineListProps): ReactNode {
  const { t } = useTranslation();
  const box = useRef<HTMLDivElement>(null);
  const [leftAt, setLeftAt] = useState<number>();
  const newest = lines.at(-1)?.position ?? 0;
  const unseen = lines.filter(({ position }) => position > (leftAt ?? newest));
  if (unseen.some(({ author }) => author === ownAuthor)) setLeftAt(undefined);

  useLayoutEffect(() => {
    if (leftAt === undefined && box.current) box.current.scrollTop = box.current.scrollHeight;
  }, [leftAt, newest]);

  return (
    <>
      <div
        ref={box}
        role="log"
        tabIndex={0}
        aria-label={t("chat.lines")}
        className={styles.lines}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          const isAtEnd = scrollHeight - scrollTop - clientHeight < SLACK_PX;
          setLeftAt(isAtEnd ? undefined : (leftAt ?? newest));
        }}
      >
        <ol>
          {lines.map((line) => (
            <Line key={line.id} line={line} isOwn={line.author === ownAuthor} />
          ))}
        </ol>
      </div>
      {unseen.length > 0 && (
        <Button
          size="small"
          variant="primary"
          icon={ArrowDown}
          className={styles.unseen}
          onClick={() => setLeftAt(undefined)}
        >
          {t("records.newer", { total: unseen.length })}
        </Button>
      )}
    </>
  );
}
