import * as z from "zod/mini";
import { defineEvent } from "../event";
import { id } from "../fields";
import { badgesSchema as badges } from "../live/member-state";

export const MESSAGE_EVENTS = [
  // `reports` names the event that this message only repeats in writing.
  defineEvent(
    "message.received",
    { id, title: z.string(), reports: z.optional(z.string()), badges },
    { notice: ({ reports }) => reports === undefined },
  ),
  defineEvent("badges.changed", { badges }, { notice: false }),
];
