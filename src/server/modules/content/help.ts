import type { ResponseOf } from "../../../protocol/call";
import {
  type ArticleTexts,
  type HelpArticle,
  type listWrittenArticles,
  MAX_HELP_ARTICLES,
} from "../../../protocol/service/calls";
import { currencyOf } from "../../../protocol/money/currency";
import { refusal } from "../../../protocol/errors";
import {
  DEFAULT_LANGUAGE,
  LANGUAGE_CODES,
  type LanguageCode,
  localeOf,
} from "../../../protocol/language/languages";
import { formatMoney } from "../../../protocol/money/money";
import type { Settings } from "../../../protocol/settings";
import type { Db } from "../../db/schema";
import { escapeHtml } from "../../http/escape-html";
import type { Tx } from "../../services";

/** They are not in `locales/`, whose English file every page loads before its first paint. */
const FILES = import.meta.glob<string>("./articles/*.html", {
  eager: true,
  query: "?raw",
  import: "default",
});
const ARTICLE = /<article id="([\w-]+)">\s*<h2>(.+?)<\/h2>(.+?)<\/article>/gs;

const fileOf = (language: LanguageCode) => FILES[`./articles/${language.toLowerCase()}.html`];

function builtIn(language: LanguageCode): HelpArticle[] {
  const file = fileOf(language);
  if (file === undefined) return builtIn(DEFAULT_LANGUAGE);
  return [...file.matchAll(ARTICLE)].map(([, id = "", title = "", content = ""]) => ({
    id,
    title,
    content: content.trim(),
  }));
}

/** What `{{name}}` stands for in an article, so that it stays true when a setting changes. */
function factsOf(settings: Settings, language: LanguageCode): Map<string, string> {
  const style = { currency: currencyOf(settings), locale: localeOf(language) };
  return new Map([
    ["minimumAge", String(settings.minimumAge)],
    ["brand", settings.brand],
    ["timeZone", settings.timeZone],
    ["minDeposit", formatMoney(settings.minDeposit, style)],
    ["maxDeposit", formatMoney(settings.maxDeposit, style)],
    ["minWithdrawal", formatMoney(settings.minWithdrawal, style)],
    ["maxWithdrawal", formatMoney(settings.maxWithdrawal, style)],
    ["receiptMinutes", String(settings.receiptMinutes)],
    ["limitWaitHours", String(settings.limitWaitHours)],
  ]);
}

const ownArticles = (db: Db) => db.selectFrom("help_articles");

/** Each in the given language if it was written in it, and otherwise in English. */
export async function listArticles(
  db: Db,
  settings: Settings,
  language: LanguageCode = DEFAULT_LANGUAGE,
): Promise<HelpArticle[]> {
  const articles = new Map(builtIn(language).map((article) => [article.id, article]));
  for (const { id, texts } of await ownArticles(db).selectAll().orderBy("position").execute()) {
    const wording = texts[language] ?? texts[DEFAULT_LANGUAGE];
    if (wording) articles.set(id, { id, ...wording });
  }

  const facts = factsOf(settings, language);
  return [...articles.values()].map((article) => ({
    ...article,
    content: article.content.replace(/{{(\w+)}}/g, (written, name: string) =>
      escapeHtml(facts.get(name) ?? written),
    ),
  }));
}

type Written = ResponseOf<typeof listWrittenArticles>["content"][number];

export async function writtenArticles(db: Db): Promise<Written[]> {
  const articles = new Map<string, Written>();
  for (const language of LANGUAGE_CODES.filter(fileOf)) {
    for (const { id, title, content } of builtIn(language)) {
      const wording = { title, content: content.replace(/^ +/gm, "") };
      const texts = { ...articles.get(id)?.texts, [language]: wording };
      articles.set(id, { id, texts, source: "builtIn" });
    }
  }
  for (const { id, texts } of await ownArticles(db).selectAll().orderBy("position").execute())
    articles.set(id, { id, texts, source: articles.has(id) ? "replaced" : "own" });
  return [...articles.values()];
}

/** The built-in translations that the form was filled with no longer say what a rewritten English does. */
function withoutStale(id: string, texts: ArticleTexts): ArticleTexts {
  const squeezed = (html = ""): string => html.replace(/\s+/g, "");
  const isBuiltIn = (language: LanguageCode): boolean =>
    squeezed(texts[language]?.content) ===
    squeezed(builtIn(language).find((article) => article.id === id)?.content);
  if (isBuiltIn(DEFAULT_LANGUAGE)) return texts;
  return Object.fromEntries(
    Object.entries(texts).filter(([language]) => !isBuiltIn(language as LanguageCode)),
  );
}

export async function writeArticle({ db }: Tx, id: string, given: ArticleTexts): Promise<void> {
  const texts = withoutStale(id, given);
  const others = await ownArticles(db).select("id").where("id", "<>", id).execute();
  if (others.length >= MAX_HELP_ARTICLES) throw refusal("too_many_articles");
  await db
    .insertInto("help_articles")
    .values({ id, texts: JSON.stringify(texts) })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ texts: JSON.stringify(texts) }))
    .execute();
}

export async function deleteArticle({ db }: Tx, id: string): Promise<void> {
  await db
    .deleteFrom("help_articles")
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("article_not_found"));
}
