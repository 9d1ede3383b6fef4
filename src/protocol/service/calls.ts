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

export const getHelp = defineCall({
  method: "GET",
  path: "/wps/system/helpCenter",
  access: ANYONE,
  content: "help",
  request: z.object({ lang: readerLanguage }),
  response: z.object({ articles: z.array(article) }),
});

const source = z.enum(["builtIn", "replaced", "own"]);

/** Every article as it was written, in all of its languages. */
export const listWrittenArticles = defineCall({
  method: "GET",
  path: "/ops/help",
  access: OPERATOR,
  permission: "basic",
  content: "help",
  request: nothing,
  response: z.object({ content: z.array(z.object({ id, texts: articleTexts, source })) }),
});

/** Adds an article, or takes the place of the one that has this id. */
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

/** Removes the operator's article. A built-in one that it stood in for comes back. */
export const removeArticle = defineCall({
  method: "DELETE",
  path: "/ops/help/:id",
  access: OPERATOR,
  permission: "editContent",
  content: "help",
  request: z.object({ id: articleId }),
  response: nothing,
});

/** The origins at which this portal is served, the main one first. */
export const getMirrors = defineCall({
  method: "GET",
  path: "/wps/system/domainRoute",
  access: ANYONE,
  content: "settings",
  request: nothing,
  response: z.object({ domains: z.array(z.string()) }),
});

/** A ticket carries a login to another window or address, where a token must not be seen. */
export const issueTicket = defineCall({
  method: "POST",
  path: "/wps/v2/tickets",
  access: SIGNED_IN,
  rateLimit: 30,
  request: nothing,
  response: z.object({ ticket: z.string(), expiresInSeconds: count }),
});

/** Like every way in, it may answer `verification_required`. */
export const redeemTicket = defineCall({
  method: "POST",
  path: "/wps/v2/tickets/redeem",
  access: ANYONE,
  rateLimit: 60,
  request: z.object({ ticket: id }),
  response: z.object({ token: z.string() }),
});
