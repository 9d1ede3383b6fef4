export type Problem = "common.popupBlocked" | "common.invalidUrl" | "errors.network";

const SAFE_PROTOCOLS = ["http:", "https:", "tg:"];

/** The address that a text names, if it is safe to open. */
export function safeAddress(text: string, origin: string): URL | undefined {
  const base = text.startsWith("/") ? origin : undefined;
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && SAFE_PROTOCOLS.includes(url.protocol) ? url : undefined;
}

/** Opens customer service's own small window, or says why it could not. */
export function openServiceWindow(url: URL | undefined): Problem | undefined {
  if (!url) return "common.invalidUrl";
  // Another program takes this address, so a window would stay blank.
  if (url.protocol === "tg:") {
    window.location.assign(url);
    return undefined;
  }
  const opened = window.open(url, "_blank", "width=440,height=750");
  if (!opened) return "common.popupBlocked";
  opened.opener = null;
  return undefined;
}
