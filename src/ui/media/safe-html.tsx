import createPurifier from "dompurify";
import { type ReactNode, useMemo } from "react";
import styles from "./safe-html.module.css";

/** Text, lists, links and pictures. No styles, ids or forms, which could pass for the portal's own. */
const ALLOWED = {
  ALLOWED_TAGS: [
    "p",
    "br",
    "b",
    "strong",
    "i",
    "em",
    "u",
    "h3",
    "h4",
    "ul",
    "ol",
    "li",
    "a",
    "img",
  ],
  ALLOWED_ATTR: ["href", "src", "alt"],
  ALLOWED_URI_REGEXP: /^(https?:|\/)/i,
  ADD_URI_SAFE_ATTR: ["alt"],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

function sanitise(html: string): string {
  const purifier = createPurifier(window);
  purifier.addHook("afterSanitizeAttributes", (element) => {
    if (element.tagName !== "A") return;
    element.setAttribute("target", "_blank");
    element.setAttribute("rel", "noreferrer");
  });
  return purifier.sanitize(html, ALLOWED);
}

export function SafeHtml({ html }: { readonly html: string }): ReactNode {
  const markup = useMemo(() => ({ __html: sanitise(html) }), [html]);
  return <div className={styles.prose} dangerouslySetInnerHTML={markup} />;
}
