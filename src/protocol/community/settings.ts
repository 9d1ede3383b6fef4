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
  /**
   * Words that the chat filter hides, whatever their case, accents, or dots between letters. A
   * Latin word matches only whole, and a Thai one anywhere. The filter knows no other words.
   */
  chatBlockedWords: setting(null, chatFilter.chatBlockedWords, []),
  /**
   * Whether the chat filter hides links, e-mail addresses and numbers of nine digits or more. A
   * number spelled out in words still gets through. A link that is shown stays plain text.
   */
  chatHidesContacts: setting(null, chatFilter.chatHidesContacts, true),
  /**
   * The desks of the `LIVECHAT` channel. `{language}` in a `url` is replaced by the reader's
   * language code. With no desks, or when they cannot be read, as in maintenance, the channel's own
   * address is used.
   */
  liveChatDesks: setting("service", desks, []),
  /**
   * How many lines a member may say in the chat room in a minute, over all nodes, while `rateLimit`
   * is on.
   */
  chatLinesPerMinute: setting("service", between(1, 120), 12),
  /**
   * The fewest words in feedback. `Intl.Segmenter` counts them, so Thai needs no spaces, and
   * punctuation is no word.
   */
  minFeedbackWords: setting("service", between(1, 1_000), 3),
  /** The most words in feedback. */
  maxFeedbackWords: setting("service", between(1, 1_000), 500),
};
