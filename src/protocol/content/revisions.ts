import * as z from "zod/mini";

/** The kinds of thing that an operator edits and that pages show. */
export type Content =
  "settings" | "announcements" | "help" | "catalogue" | "promotions" | "goods" | "missions";

/** How often each kind has been changed. One that never was is left out. */
export const revisionsSchema = z.record(z.string(), z.number());
export type Revisions = z.output<typeof revisionsSchema>;

/** Differs whenever this content may have. Any of it may quote or depend on a setting. */
export function revisionOf(revisions: Revisions, content: Content): string {
  return `${revisions[content] ?? 0} ${revisions.settings ?? 0}`;
}
