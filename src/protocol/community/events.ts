import * as z from "zod/mini";
import { defineEvent } from "../event";
import { id } from "../fields";
import { badgesSchema as badges } from "../live/member-state";

export const MESSAGE_EVENTS = [
  /**
   * A message arrived. It raises a notice, unless `reports` names an event that it only repeats in
   * writing.
   */
  defineEvent(
    "message.received",
    { id, title: z.string(), reports: z.optional(z.string()), badges },
    { notice: ({ reports }) => reports === undefined },
  ),
  /** A badge's count changed, as when a message is read or deleted in any tab. */
  defineEvent("badges.changed", { badges }, { notice: false }),
];
