import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { ScenarioError, show } from "./scenario-error";
import { type Entry, MAX_FILE_MB, MB } from "./scenario-format";
import { type WordingKey, words } from "./wording";

const MAX_DEPTH = 32;
const IS_SKIPPED = /^\s*(\/\/|#|$)/;

const JSON_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, WordingKey>> = {
  PropertyNameExpected: "jsonName",
  ValueExpected: "jsonValue",
  ColonExpected: "jsonColon",
  CommaExpected: "jsonComma",
  CloseBraceExpected: "jsonBrace",
  CloseBracketExpected: "jsonBracket",
  EndOfFileExpected: "jsonEnd",
  UnexpectedEndOfString: "jsonString",
};

export function checkFileSize(bytes: number, limitMb = MAX_FILE_MB): void {
  if (bytes > limitMb * MB) throw new ScenarioError(words("tooLarge", { limit: limitMb }));
}

/** Format 1 allows UTF-16 with no BOM. A file begins with ASCII, so these are by its first zero. */
const UNMARKED = ["utf-16be", "utf-16le"];

export function decode(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? UNMARKED[bytes.indexOf(0)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [before = ""] = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1);
    const reason = words("encoding", { encoding: encoding.toUpperCase() });
    throw new ScenarioError(reason, before.split(/\r\n?|\n/).length);
  }
}

/** Turns offsets into line numbers. They must be asked for in rising order. */
function lineCounter(text: string, firstLine: number): (offset: number) => number {
  let line = firstLine;
  let end = text.indexOf("\n");
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
    return line;
  };
}

export function brokenJson(text: string, firstLine: number, fault: ParseError): ScenarioError {
  const { error, offset, length } = fault;
  const code = printParseErrorCode(error);
  const cause = words(JSON_FAULTS[code] ?? "jsonSymbol");
  // What is missing belongs after the last thing that is there.
  const place =
    /^(Comma|Close)/.test(code) || length === 0 ? text.slice(0, offset).trimEnd().length : offset;
  const found = show(text.slice(offset, offset + length), 30);
  const hint = /['“”‘’]/.test(text.charAt(offset)) ? words("straightQuotes") : undefined;
  return new ScenarioError(
    words(length > 0 ? "brokenJsonAt" : "brokenJson", { cause, found }, hint),
    lineCounter(text, firstLine)(place),
  );
}

/** JSON keeps only the last of two fields with one name, which would drop a check unseen. */
function repeatedName({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const name = type === "object" ? child.children?.[0] : undefined;
    if (name && seen.has(name.value)) return name;
    seen.add(name?.value);
    const within = repeatedName(child);
    if (within) return within;
  }
  return undefined;
}

function parse(lines: readonly string[]) {
  const text = lines.join("\n").trimEnd().replace(/,$/, "");
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return { text, root, error: errors[0], length: lines.length };
}

/** Where a value that spans lines must have ended: before the next one that is as far left. */
function endOfValue(lines: readonly string[], start: number): number {
  const first = lines[start] ?? "";
  if (first.trimStart().startsWith("[")) return lines.length;
  const next = new RegExp(`^\\s{0,${first.search(/\S/)}}\\{`);
  let end = start + 1;
  while (end < lines.length && !next.test(lines[end] ?? "")) end++;
  return end;
}

export function isTooDeep(value: unknown, limit = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return limit === 0 || Object.values(value).some((inner) => isTooDeep(inner, limit - 1));
}

/** One value, or one array of them, in JSON that may have comments and trailing commas. */
function readValues(lines: readonly string[], start: number): { entries: Entry[]; end: number } {
  const line = start + 1;
  const tooDeep = () => new ScenarioError(words("tooDeep", { limit: MAX_DEPTH }), line);
  try {
    const alone = parse(lines.slice(start, line));
    const { text, root, error, length } = alone.error
      ? parse(lines.slice(start, endOfValue(lines, start)))
      : alone;
    if (error) throw brokenJson(text, line, error);

    const lineAt = lineCounter(text, line);
    const repeated = root && text.includes('"expect"') && repeatedName(root);
    if (repeated)
      throw new ScenarioError(
        words("twice", { name: show(repeated.value) }),
        lineAt(repeated.offset),
      );
    const nodes = root?.type === "array" ? root.children : root && [root];
    const entries = (nodes ?? []).map((node) => ({
      line: lineAt(node.offset),
      value: JSON.parse(JSON.stringify(getNodeValue(node))) as unknown,
    }));
    if (entries.some((entry) => isTooDeep(entry.value))) throw tooDeep();
    return { entries, end: start + length };
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

/** The values in a file, however an editor or a shell has saved it. */
export function readEntries(file: string | Uint8Array): Entry[] {
  checkFileSize(file.length);
  const lines = (typeof file === "string" ? file : decode(file))
    .split(/\r\n?|\n/)
    .map((line) => (IS_SKIPPED.test(line) ? "" : line.replace(/^\ufeff+/, "").trimEnd()));

  const found: Entry[][] = [];
  for (let index = 0; index < lines.length;) {
    const { entries = [], end = index + 1 } = lines[index] ? readValues(lines, index) : {};
    found.push(entries);
    index = end;
  }
  return found.flat();
}
