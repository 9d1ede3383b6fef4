import clsx from "clsx";
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import styles from "./picture.module.css";

/** A square, decorative image. One that fails to load gives way to an icon. */
export function Picture({
  src,
  className,
}: {
  readonly src: string;
  readonly className?: string;
}): ReactNode {
  const [failedSrc, setFailedSrc] = useState<string>();
  return (
    <span className={clsx(styles.picture, className)}>
      {failedSrc === src ? (
        <Dices />
      ) : (
        <img src={src} alt="" loading="lazy" draggable={false} onError={() => setFailedSrc(src)} />
      )}
    </span>
  );
}
