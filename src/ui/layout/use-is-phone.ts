import { useSyncExternalStore } from "react";
import { PHONE } from "../theme/phone";

function subscribe(notify: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener("change", notify);
  return () => query.removeEventListener("change", notify);
}

// A document that lays nothing out, such as jsdom's, has no media.
const hasMedia = (): boolean => typeof matchMedia === "function";

/** For what a phone shows in another place or not at all. What only looks different is CSS. */
export function useIsPhone(): boolean {
  return useSyncExternalStore(
    hasMedia() ? subscribe : () => () => undefined,
    () => hasMedia() && matchMedia(PHONE).matches,
  );
}
