import * as z from "zod/mini";
import { between, text } from "../fields";
import { chatLink } from "../service/addresses";
import { setting } from "../setting";
import { textsOf } from "../language/texts";

/** `{language}` in `url` stands for the reader's language code. */
const desk = z.strictObject({
  code: text(32),
  texts: textsOf(z.object({ name: text(60) })),
  url: chatLink,
});

const desks = z.array(desk).check(
  z.maxLength(10),
  z.refine(
    (all) => new Set(all.map(({ code }) => code)).size === all.length,
    "must have each code at most once",
  ),
);

/** Whoever moderates the chat edits these, on its own page. */
export const chatFilter = {
  chatBlockedWords: z
    .array(text(40).check(z.regex(/^[^\s,]+$/, "must be one word")))
    .check(z.maxLength(1_000)),
  chatHidesContacts: z.boolean(),
};

export const COMMUNITY_SETTINGS = {
  chatBlockedWords: setting(null, chatFilter.chatBlockedWords, []),
  chatHidesContacts: setting(null, chatFilter.chatHidesContacts, true),
  liveChatDesks: setting("service", desks, []),
  chatLinesPerMinute: setting("service", between(1, 120), 12),
  minFeedbackWords: setting("service", between(1, 1_000), 3),
  maxFeedbackWords: setting("service", between(1, 1_000), 500),
};
