import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { gameType, subCategory } from "./catalogue";
import { ratePpm } from "../agents/contract-terms";
import { count, id, paging, text } from "../fields";
import { ofKind } from "../kinds";
import { byLanguage } from "../language/texts";
import { amount } from "../money/money";
import { OPERATOR } from "../roles";

export const MAX_CATALOGUE_BYTES = 4 * 1024 * 1024;
export const MAX_CATALOGUE_ROWS = 10_000;
/** How many problems, and how many changed games, a preview lists. */
export const PREVIEW_LENGTH = 50;

const code = z
  .string()
  .check(
    z.trim(),
    z.regex(/^[A-Za-z\d][\w.-]{0,63}$/, "must be up to 64 letters, digits, dots and hyphens"),
  );
const name = text(100);
const picture = ofKind("image", text(2_000)).check(
  z.regex(/^(\/(?![/\\])|https?:\/\/)\S*$/, "must be a path or an http(s) address"),
);
const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
const position = between(0, 1_000_000);
const off = z._default(z.boolean(), false);

export const gameDraft = z.object({
  /** What its provider calls it. It never changes. */
  code,
  name,
  names: z._default(byLanguage(name), {}),
  gameType,
  subCategory: z.optional(subCategory),
  /** The code of the vendor that it is shown under. A new code makes a new vendor. */
  vendor: code,
  /** The name of the provider that runs it. */
  provider: code,
  image: z.optional(picture),
  minBet: z._default(amount, 0),
  lines: z.optional(between(1, 1_000_000)),
  returnPpm: z.optional(ratePpm),
  /** Makes it a lottery that the portal draws itself, this often. */
  drawMinutes: z.optional(between(1, 7 * 24 * 60)),
  /** Lower comes first. A new game without one comes last. */
  position: z.optional(position),
  hot: off,
  isNew: off,
  trial: off,
  maintenance: off,
  enabled: z._default(z.boolean(), true),
});
export type GameDraft = z.output<typeof gameDraft>;

const listedGame = z.extend(gameDraft, { id, vendorName: z.string() });
export type ListedGame = z.output<typeof listedGame>;

const editing = { access: OPERATOR, content: "catalogue" } as const;

/**
 * Lists the catalogue, hidden games included. With `format=csv` it gives a file, which imports back
 * as no change.
 */
export const listCatalogue = defineCall({
  method: "GET",
  path: "/ops/games",
  permission: "basic",
  ...editing,
  request: z.object({
    search: z.optional(text(100)),
    gameType: z.optional(gameType),
    format: z.optional(z.enum(["json", "csv"])),
    ...paging(20, 100),
  }),
  response: z.object({
    content: z.array(listedGame),
    totalPages: count,
    /** The providers that this server can launch games with. */
    providers: z.array(z.string()),
  }),
});

/**
 * Adds a game to the catalogue. Only an owner can give it a lower return to player than an unknown
 * game counts as having, since that raises what agents and rewards are paid.
 */
export const addGame = defineCall({
  method: "POST",
  path: "/ops/games",
  permission: "editContent",
  ...editing,
  request: gameDraft,
  response: z.object({ id }),
});

/** Replaces a game. Only an owner can lower its return to player. */
export const replaceGame = defineCall({
  method: "PUT",
  path: "/ops/games/:id",
  permission: "editContent",
  ...editing,
  request: z.extend(gameDraft, { id }),
  response: z.object({ id }),
});

const vendor = z.object({ id, name, image: z.optional(picture), position });

/** Lists the vendors. */
export const listVendors = defineCall({
  method: "GET",
  path: "/ops/vendors",
  permission: "basic",
  ...editing,
  request: nothing,
  response: z.object({ content: z.array(z.extend(vendor, { games: count })) }),
});

/** Changes a vendor's name, picture or position. */
export const replaceVendor = defineCall({
  method: "PUT",
  path: "/ops/vendors/:id",
  permission: "editContent",
  ...editing,
  request: vendor,
  response: z.object({ id }),
});

export const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-874", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const PROBLEM_CAUSES = [
  "tooLarge",
  "tooManyRows",
  "notText",
  "brokenText",
  "brokenQuotes",
  "noHeader",
  "noGames",
  "repeatedColumn",
  "extraCells",
  "missingCells",
  "required",
  "repeatedCode",
  "notCode",
  "rewrittenCode",
  "sheetError",
  "unclearMark",
  "notChoice",
  "notYesOrNo",
  "notNumber",
  "notAmount",
  "notPercent",
  "notAddress",
  "tooLong",
  "lostLetters",
  "vendorNames",
  "notLottery",
  "fixed",
] as const;

const problem = z.object({
  /** As the spreadsheet numbers it. Null for a problem of the whole file. */
  row: z.nullable(count),
  column: z.nullable(z.string()),
  cause: z.enum(PROBLEM_CAUSES),
  value: z.string(),
  /** What is allowed, or what the value clashes with. */
  detail: z.string(),
});
export type ImportProblem = z.output<typeof problem>;

const preview = z.object({
  encoding: z.enum(ENCODINGS),
  added: count,
  changed: count,
  unchanged: count,
  newVendors: z.array(z.string()),
  ignoredColumns: z.array(z.string()),
  /** Named by the file, but not set up here. Their games are listed, and cannot be launched. */
  missingProviders: z.array(z.string()),
  games: z.array(
    z.extend(gameDraft, {
      row: count,
      /** The fields that differ. Null for a new game. */
      changes: z.nullable(z.array(z.string())),
    }),
  ),
  problemCount: count,
  problems: z.array(problem),
});
export type ImportPreview = z.output<typeof preview>;

const importing = {
  method: "POST",
  access: OPERATOR,
  heavy: true,
  maxBodyBytes: 6 * 1024 * 1024,
  /** `data` is the file in base64. With no `encoding`, it is read as its BOM says, or as UTF-8. */
  request: z.object({ data: z.string(), encoding: z.optional(z.enum(ENCODINGS)) }),
  response: preview,
} as const;

/** Says what importing a catalogue file would do, and changes nothing. */
export const previewCatalogue = defineCall({
  ...importing,
  path: "/ops/catalogue/preview",
  permission: "editContent",
  passive: true,
});

/**
 * Imports a catalogue file, whole or not at all. The `value` of an `invalid_catalogue` refusal is
 * the preview.
 */
export const importCatalogue = defineCall({
  ...importing,
  ...editing,
  path: "/ops/catalogue/import",
  permission: "editContent",
});
