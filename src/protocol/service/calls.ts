import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, prose, text } from "../fields";
import { MAX_TEXTS_BYTES, readerLanguage } from "../language/languages";
import { ANYONE, OPERATOR, SIGNED_IN } from "../roles";
import { textsOf } from "../language/texts";

export const MAX_HELP_ARTICLES = 50;

const articleId = z
  .string()
  .check(z.regex(/^[a-z][a-z\d-]{0,39}$/, "must be up to 40 small letters, digits and hyphens"));

/** `content` is HTML, which the page sanitises. */
const articleTexts = textsOf(z.object({ title: text(80), content: prose(20_000) }));
export type ArticleTexts = z.output<typeof articleTexts>;

const article = z.object({ id, title: z.string(), content: z.string() });
export type HelpArticle = z.output<typeof article>;

/**
 * Lists the help articles. The built-in ones are `start`, `deposit`, `withdraw`, `bonus`,
 * `balance`, `games`, `responsible`, `privacy` and `term`, and `/help#term` opens one.
 */
export const getHelp = defineCall({
  method: "GET",
  path: "/wps/system/helpCenter",
  access: ANYONE,
  content: "help",
  request: z.object({ lang: readerLanguage }),
  response: z.object({ articles: z.array(article) }),
});

const source = z.enum(["builtIn", "replaced", "own"]);

/** Lists every help article as it was written, in all of its languages. */
export const listWrittenArticles = defineCall({
  method: "GET",
  path: "/ops/help",
  access: OPERATOR,
  permission: "basic",
  content: "help",
  request: nothing,
  response: z.object({ content: z.array(z.object({ id, texts: articleTexts, source })) }),
});

/**
 * Adds a help article, or replaces the one with this id. There can be 50. Once the English of a
 * built-in article is rewritten, a translation that still has the built-in text is not saved.
 *
 * In the content, `{{brand}}`, `{{minimumAge}}`, `{{timeZone}}`, `{{minDeposit}}`,
 * `{{maxDeposit}}`, `{{minWithdrawal}}`, `{{maxWithdrawal}}`, `{{receiptMinutes}}` and
 * `{{limitWaitHours}}` are replaced by those settings.
 */
export const saveArticle = defineCall({
  method: "PUT",
  path: "/ops/help/:id",
  access: OPERATOR,
  permission: "editContent",
  content: "help",
  maxBodyBytes: MAX_TEXTS_BYTES,
  request: z.object({ id: articleId, texts: articleTexts }),
  response: nothing,
});

/** Removes the operator's article. A built-in one that it replaced comes back. */
export const removeArticle = defineCall({
  method: "DELETE",
  path: "/ops/help/:id",
  access: OPERATOR,
  permission: "editContent",
  content: "help",
  request: z.object({ id: articleId }),
  response: nothing,
});

/** Lists the origins at which this portal is served, the main one first. */
export const getMirrors = defineCall({
  method: "GET",
  path: "/wps/system/domainRoute",
  access: ANYONE,
  content: "settings",
  request: nothing,
  response: z.object({ domains: z.array(z.string()) }),
});

/**
 * Gives a login ticket. Links to the download page and to mirrors carry one as `?ticket=` in place
 * of the token, because addresses are logged and shared. An idle-locked session gets none.
 */
export const issueTicket = defineCall({
  method: "POST",
  path: "/wps/v2/tickets",
  access: SIGNED_IN,
  rateLimit: 30,
  request: nothing,
  response: z.object({ ticket: z.string(), expiresInSeconds: count }),
});

/**
 * Exchanges a login ticket for a token: once, within 60 seconds, and only while the session that
 * asked for it lasts. The new session expires when that one was due to. A page that is given a dead
 * ticket opens as it would without one.
 *
 * A member with an authenticator gets `verification_required`, unless they trust that browser at
 * that domain. `verifyNewAddress` is skipped, since a mirror may see the same browser at another IP
 * address, and that address does not become a known one.
 */
export const redeemTicket = defineCall({
  method: "POST",
  path: "/wps/v2/tickets/redeem",
  access: ANYONE,
  rateLimit: 60,
  request: z.object({ ticket: id }),
  response: z.object({ token: z.string() }),
});
