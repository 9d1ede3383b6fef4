import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isDeepStrictEqual } from "node:util";
import {
  type Encoding,
  type GameDraft,
  gameDraft,
  type ImportPreview,
  type ImportProblem,
  type ListedGame,
  MAX_CATALOGUE_BYTES,
  PREVIEW_LENGTH,
} from "../../../../protocol/games/catalogue-calls";
import type { Currency } from "../../../../protocol/money/currency";
import { type Column, type Field, HEADINGS } from "./columns";
import { faultInGame, type GameToSave } from "./games";
import { problem } from "./problems";
import { readCell } from "./read-cell";
import { readSheet, type Sheet } from "./read-sheet";
import { isSameNumber, looksLikeDate, type Marks, marksOf } from "./sheet-numbers";

/** A zip, as .xlsx and .ods are, and the container of .xls. */
const WORKBOOK = /^(?:504b0304|d0cf11e0)/;
/** The provider of games that are imported before any is set up. A later import gives them the real one. */
const UNASSIGNED = "unassigned";
const DRAFT_FIELDS = Object.keys(gameDraft.shape) as (keyof GameDraft)[];

/** The catalogue that a file is laid over. */
export interface Present {
  readonly games: readonly ListedGame[];
  readonly vendors: readonly { readonly code: string; readonly name: string }[];
  readonly providers: readonly string[];
  readonly currency: Currency;
}

export interface Plan {
  readonly preview: ImportPreview;
  /** The games that are new or that differ. */
  readonly games: readonly GameToSave[];
}

interface Planned {
  readonly row: number;
  readonly game: GameToSave;
  readonly changes: string[] | null;
}

/** Lays each row over the game with its code. A column that the file lacks leaves its field alone. */
class Planner {
  readonly problems: ImportProblem[] = [];
  private readonly games: Map<string, ListedGame>;
  private readonly vendors: Map<string, { code: string; name?: string; namedIn?: number }>;
  private readonly rowOfCode = new Map<string, number>();

  private readonly marks: Marks;
  /** The games whose codes the file does not name, and that a spreadsheet could rewrite. */
  private readonly unnamed: readonly ListedGame[];

  constructor(
    private readonly present: Present,
    { rows }: Sheet,
  ) {
    const textsOf = (...columns: Column[]): string[] =>
      rows
        .flatMap(({ cells }) => cells.filter(({ column }) => columns.includes(column)))
        .map(({ text }) => text);
    const codes = new Set(textsOf("code").map((code) => code.toLowerCase()));
    this.marks = marksOf(textsOf("minBet", "returnPpm"));
    this.unnamed = present.games.filter(
      ({ code }) => /\d/.test(code) && !codes.has(code.toLowerCase()),
    );
    this.games = new Map(present.games.map((game) => [game.code.toLowerCase(), game]));
    this.vendors = new Map(present.vendors.map((one) => [one.code.toLowerCase(), { ...one }]));
  }

  plan({ row, cells }: Sheet["rows"][number]): Planned[] {
    const refuse = (cause: ImportProblem["cause"], field: Field, detail?: string): [] => {
      const { heading: column = HEADINGS[field][0], text: value } =
        cells.find(({ column }) => column === field) ?? {};
      this.problems.push(problem(cause, { row, column, value, detail }));
      return [];
    };

    const given = this.read({ row, cells });
    if (!given) return [];
    const key = given.code?.toLowerCase();
    if (key === undefined) return refuse("required", "code");
    const first = this.rowOfCode.get(key);
    if (first !== undefined) return refuse("repeatedCode", "code", String(first));
    this.rowOfCode.set(key, row);

    const before = this.games.get(key);
    const original = before ? undefined : this.originalOf(key, given.name);
    if (original) return refuse("rewrittenCode", "code", original.code);
    const parsed = gameDraft.safeParse(this.merge(before, given));
    if (!parsed.success)
      return parsed.error.issues.flatMap(({ path }) => refuse("required", path[0] as Field));

    const vendorKey = parsed.data.vendor.toLowerCase();
    const rewritten =
      !this.vendors.has(vendorKey) &&
      this.present.vendors.find(({ code }) => isSameNumber(vendorKey, code));
    if (rewritten) return refuse("rewrittenCode", "vendor", rewritten.code);
    const vendor = this.vendors.get(vendorKey) ?? { code: parsed.data.vendor };
    this.vendors.set(vendorKey, vendor);
    const draft = { ...parsed.data, vendor: vendor.code };
    const fault = faultInGame(draft, before);
    if (fault) return refuse(fault.cause, fault.field as Field);

    const { vendorName } = given;
    const renames = vendorName !== undefined && vendorName !== vendor.name;
    if (renames && vendor.namedIn)
      return refuse("vendorNames", "vendorName", String(vendor.namedIn));
    if (vendorName !== undefined) Object.assign(vendor, { name: vendorName, namedIn: row });

    const differs = DRAFT_FIELDS.filter((name) => !isDeepStrictEqual(draft[name], before?.[name]));
    const changes = before ? [...differs, ...(renames ? ["vendorName"] : [])] : null;
    return [{ row, game: { ...draft, id: before?.id, vendorName }, changes }];
  }

  /** The game whose code a spreadsheet has probably turned into this new one. */
  private originalOf(code: string, name: string | undefined): ListedGame | undefined {
    if (looksLikeDate(code)) return this.unnamed.find((game) => game.name === name);
    return Number.isNaN(Number(code))
      ? undefined
      : this.unnamed.find((game) => isSameNumber(code, game.code));
  }

  private read({ row, cells }: Sheet["rows"][number]): Partial<GameToSave> | undefined {
    const fields: Record<string, unknown> = {};
    const names: Record<string, unknown> = {};
    const known = this.problems.length;
    for (const { column, heading, text } of cells) {
      const [field, language] = column.split(".");
      const reading = readCell(
        language ? "name" : (field as Field),
        text,
        this.present.currency,
        this.marks,
      );
      if ("fault" in reading) {
        const { cause, detail } = reading.fault;
        this.problems.push(problem(cause, { row, column: heading, value: text, detail }));
      } else if (language) names[language] = reading.value;
      else fields[column] = reading.value;
    }
    return this.problems.length === known ? { ...fields, names } : undefined;
  }

  /** An empty cell empties its field, unless a game cannot sensibly lose it. */
  private merge(before: ListedGame | undefined, given: Partial<GameToSave>): object {
    const { providers } = this.present;
    const names = Object.entries({ ...before?.names, ...given.names }).filter(([, name]) => name);
    const named = providers.find((name) => name.toLowerCase() === given.provider?.toLowerCase());
    const only = providers.length > 1 ? undefined : (providers[0] ?? UNASSIGNED);
    const awaitsOne = before?.provider === UNASSIGNED && before.drawMinutes === undefined;
    return {
      ...before,
      ...given,
      code: before?.code ?? given.code,
      names: Object.fromEntries(names),
      provider:
        named ?? given.provider ?? (awaitsOne ? only : undefined) ?? before?.provider ?? only,
      position: given.position ?? before?.position,
      enabled: given.enabled ?? before?.enabled,
    };
  }
}

function faultInFile(file: Buffer): ImportProblem | undefined {
  if (file.length > MAX_CATALOGUE_BYTES)
    return problem("tooLarge", { detail: String(MAX_CATALOGUE_BYTES / 2 ** 20) });
  return WORKBOOK.test(file.toString("hex", 0, 4)) ? problem("notText") : undefined;
}

/** What importing a file would do. The games are to be saved only if the preview has no problem. */
export function planImport(file: Buffer, chosen: Encoding | undefined, present: Present): Plan {
  const fault = faultInFile(file);
  // Only a BOM says for certain what a file is in, and a guess would garble names unseen.
  const encoding = getBOMEncoding(file) ?? chosen ?? "utf-8";
  const text = legacyHookDecode(file, encoding);
  const sheet = fault ? { rows: [], ignoredColumns: [], problems: [fault] } : readSheet(text);

  const planner = new Planner(present, sheet);
  const planned = sheet.rows.flatMap((row) => planner.plan(row));
  const problems = [...sheet.problems, ...planner.problems].sort(
    (a, b) => (a.row ?? 0) - (b.row ?? 0),
  );
  const touched = planned.filter(({ changes }) => changes === null || changes.length > 0);
  const added = touched.filter(({ changes }) => changes === null).length;
  const unknown = (field: "vendor" | "provider", known: readonly string[]): string[] =>
    [...new Set(planned.map(({ game }) => game[field]))].filter((name) => !known.includes(name));

  return {
    games: touched.map(({ game }) => game),
    preview: {
      encoding,
      added,
      changed: touched.length - added,
      unchanged: planned.length - touched.length,
      newVendors: unknown(
        "vendor",
        present.vendors.map(({ code }) => code),
      ),
      ignoredColumns: sheet.ignoredColumns,
      missingProviders: unknown("provider", present.providers),
      games: touched
        .slice(0, PREVIEW_LENGTH)
        .map(({ row, game: { id, vendorName, ...draft }, changes }) => ({
          ...draft,
          row,
          changes,
        })),
      problemCount: problems.length,
      problems: problems.slice(0, PREVIEW_LENGTH),
    },
  };
}
