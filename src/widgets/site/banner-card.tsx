import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Banner } from "../../protocol/content/announcement-calls";
import { Picture } from "../../ui/media/picture";
import styles from "./banner-card.module.css";
import { PlayLink } from "../games/category-links";

interface BannerCardProps {
  readonly banner: Banner;
  /** A low band, with the title alone. */
  readonly strip?: boolean;
  /** It is the first thing that its page shows. */
  readonly urgent?: boolean;
}

/** A banner, leading where its `linkageType` says. It fits whatever width it is given. */
export function BannerCard({ banner, strip, urgent }: BannerCardProps): ReactNode {
  const card = {
    className: clsx(styles.banner, strip && styles.strip),
    children: (
      <>
        <Picture src={banner.url} className={styles.backdrop} urgent={urgent} />
        <span className={styles.words}>
          <strong>{banner.title}</strong>
          <span className={styles.content}>{banner.content}</span>
          {banner.linkageType !== "NONE" && <ArrowRight className={styles.arrow} size={40} />}
        </span>
        <Picture src={banner.url} className={styles.art} urgent={urgent} />
      </>
    ),
  };

  switch (banner.linkageType) {
    case "NONE":
      return <div {...card} />;
    case "ROUTE":
      return <Link to={banner.link} {...card} />;
    case "GAME":
      return <PlayLink nodeId={banner.link} {...card} />;
    case "URL":
      return <a href={banner.link} target="_blank" rel="noreferrer" {...card} />;
  }
}
