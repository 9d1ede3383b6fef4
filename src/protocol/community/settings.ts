import * as z from "zod/mini";
import { between, text } from "../fields";
import { positiveAmount } from "../money/money";
import { chatLink } from "../service/settings";
import { textsOf } from "../language/texts";

/** `{language}` in `url` stands for the reader's language code. */
const desk = z.strictObject({
  code: text(32),
  texts: textsOf(z.object({ name: text(60) })),
  url: chatLink,
});

/** The settings of chat, live chat, feedback and points. */
export const communitySettings = {
  chatLinesPerMinute: between(1, 120),
  liveChatDesks: z.array(desk).check(
    z.maxLength(10),
    z.refine(
      (desks) => new Set(desks.map(({ code }) => code)).size === desks.length,
      "must have each code at most once",
    ),
  ),
  minFeedbackWords: between(1, 1_000),
  maxFeedbackWords: between(1, 1_000),
  /** The valid bet that earns one point. With null, play earns none. */
  betPerPoint: z.nullable(positiveAmount),
  /** What one point converts to, in minor units. With null, points cannot be converted. */
  pointValue: z.nullable(between(1, 1_000_000)),
  minConvertPoints: between(1, 1_000_000),
};

export const COMMUNITY_DEFAULTS = {
  chatLinesPerMinute: 12,
  liveChatDesks: [],
  minFeedbackWords: 3,
  maxFeedbackWords: 500,
  betPerPoint: null,
  pointValue: null,
  minConvertPoints: 100,
};
