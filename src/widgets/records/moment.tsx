import type { ReactNode } from "react";
import { useDateTime } from "../../hooks/formats/use-formats";

/** A time, in the merchant's time zone. */
export function Moment({ at }: { readonly at: string }): ReactNode {
  return <time dateTime={at}>{useDateTime()(at)}</time>;
}
