import { gameDraft, type ListedGame } from "../../../../protocol/games/catalogue-calls";
import type { Currency } from "../../../../protocol/money/currency";
import {
  findLanguage,
  LANGUAGE_CODES,
  type LanguageCode,
} from "../../../../protocol/language/languages";
import { toDecimal } from "../../../../protocol/money/money";
import { toPercent } from "../../../../protocol/money/percent";
import type { CsvColumn } from "../../../reports/csv";

export type Field = Exclude<keyof ListedGame, "id" | "names">;

/** Each field's heading in an export, and then the others that an import takes for it. */
export const HEADINGS: Record<Field, readonly [string, ...string[]]> = {
  code: ["code", "game code"],
  name: ["name", "game name", "name en"],
  gameType: ["type", "game type", "category"],
  subCategory: ["sub_category", "game classify"],
  vendor: ["vendor", "vendor code", "vassalage"],
  vendorName: ["vendor_name"],
  provider: ["provider"],
  image: ["image", "image url", "icon", "icon url"],
  minBet: ["min_bet", "minimum bet"],
  lines: ["lines"],
  returnPpm: ["rtp", "return"],
  drawMinutes: ["draw_minutes"],
  position: ["position"],
  hot: ["hot", "is hot"],
  isNew: ["new", "is new"],
  trial: ["trial"],
  maintenance: ["maintenance", "under maintenance"],
  enabled: ["enabled"],
};
const FIELDS = Object.keys(HEADINGS) as Field[];

/** What a column holds: a field, or the name in one language. */
export type Column = Field | `names.${LanguageCode}`;

/** Text without its case, spaces and punctuation, by which headings and choices are matched. */
export const bare = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]/gu, "");

const BY_HEADING = new Map(
  FIELDS.flatMap((field) => HEADINGS[field].map((heading) => [bare(heading), field] as const)),
);

/** No heading is longer, and matching a longer text takes time by the square of its length. */
const MAX_HEADING_LENGTH = 100;

/** A heading may end in a unit, as in `min_bet (PHP)`. */
export function columnNamed(heading: string): Column | undefined {
  if (heading === "" || heading.length > MAX_HEADING_LENGTH) return undefined;
  const whole = BY_HEADING.get(bare(heading));
  if (whole) return whole;
  const wish = /^\W*(?:game[\W_]*)?name[\W_]*([a-z]{2,3}(?:-[a-z]+)?)\W*$/i.exec(heading)?.[1];
  const language = findLanguage(wish, LANGUAGE_CODES);
  if (language) return `names.${language}`;
  const field = BY_HEADING.get(bare(heading.replace(/\(.*\)\s*$/, "")));
  return field === "minBet" || field === "returnPpm" ? field : undefined;
}

export const schemaOf = (field: Field) => gameDraft.shape[field === "vendorName" ? "name" : field];

function cellOf(game: ListedGame, field: Field, currency: Currency): string {
  const value = game[field];
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "number") return value ?? "";
  if (field === "minBet") return toDecimal(value, currency);
  return field === "returnPpm" ? toPercent(value) : String(value);
}

/** The columns of an export, which an import reads back as it is. */
export function exportColumns(
  languages: readonly LanguageCode[],
  currency: Currency,
): CsvColumn<ListedGame>[] {
  const columns = FIELDS.map((field) => ({
    title: HEADINGS[field][0],
    text: (game: ListedGame) => cellOf(game, field, currency),
  }));
  const names = languages.map((language) => ({
    title: `name_${language.toLowerCase()}`,
    text: (game: ListedGame) => game.names[language] ?? "",
  }));
  return columns.toSpliced(FIELDS.indexOf("name") + 1, 0, ...names);
}
