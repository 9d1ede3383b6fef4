import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Picture } from "../../../ui/media/picture";
import styles from "./promotions.module.css";
import { linkTo } from "./use-chosen";

interface PromotionCardProps {
  readonly id: string;
  readonly title: string;
  readonly url?: string | undefined;
  readonly category: string;
  readonly summary?: string;
  /** Where the reader stands with it. */
  readonly children?: ReactNode;
}

export function PromotionCard(props: PromotionCardProps): ReactNode {
  const { id, title, url, category, summary, children } = props;
  return (
    <li>
      <Link {...linkTo(id)} className={styles.card}>
        <span className={styles.art}>
          {url ? (
            <>
              <Picture src={url} className={styles.glow} />
              <Picture src={url} className={styles.emblem} />
            </>
          ) : (
            <Sparkles size={64} strokeWidth={1.2} />
          )}
        </span>
        <span className={styles.words}>
          <span className={styles.line}>
            {category}
            {children}
          </span>
          <strong>{title}</strong>
          {summary}
        </span>
      </Link>
    </li>
  );
}
