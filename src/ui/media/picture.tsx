import clsx from "clsx";
import { Dices } from "lucide-react";
import { type ReactNode, useContext, useState } from "react";
import { ImageHostContext } from "./image-host";
import styles from "./picture.module.css";

/** A square, decorative image. If neither the image host nor this site has it, an icon stands in. */
export function Picture({
  src,
  className,
  urgent = false,
}: {
  readonly src: string;
  readonly className?: string;
  /** Fetched at once, and not only when it nears the screen. */
  readonly urgent?: boolean;
}): ReactNode {
  const hosts = useContext(ImageHostContext);
  const [failed, setFailed] = useState<readonly string[]>([]);
  const addresses = src.startsWith("/") ? hosts.map((host) => host + src) : [src];
  const shown = addresses.find((url) => url !== "" && !failed.includes(url));
  return (
    <span className={clsx(styles.picture, className)}>
      {shown === undefined ? (
        <Dices />
      ) : (
        <img
          src={shown}
          alt=""
          loading={urgent ? "eager" : "lazy"}
          draggable={false}
          onError={() => setFailed([...failed, shown])}
        />
      )}
    </span>
  );
}
