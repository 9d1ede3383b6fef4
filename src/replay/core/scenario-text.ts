import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { ScenarioError, show } from "./scenario-error";
import { type Entry, MAX_FILE_BYTES, MAX_FILE_MB } from "./scenario-format";

const MAX_DEPTH = 32;
const IS_SKIPPED = /^\s*(\/\/|#|$)/;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new ScenarioError(`the file is larger than the limit of ${MAX_FILE_MB} MB.`);
}

/** A scenario begins with ASCII, so UTF-16 shows in its first two bytes even with no mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [before = ""] = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1);
    const reason = `the text is not valid ${encoding.toUpperCase()}. Save the file as UTF-8.`;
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

function brokenJson(text: string, firstLine: number, { error, offset, length }: ParseError): Error {
  const cause = printParseErrorCode(error)
    .replace(/(?<=.)[A-Z]/g, " $&")
    .toLowerCase()
    .replace("end of file", "end of line");
  // What is missing belongs after the last thing that is there.
  const place =
    /^(comma|close)/.test(cause) || length === 0 ? text.slice(0, offset).trimEnd().length : offset;
  const found = length > 0 ? ` at ${show(text.slice(offset, offset + length), 30)}` : "";
  const hint = /^['“”‘’]/.test(text.slice(offset)) ? ' JSON needs straight double quotes (").' : "";
  return new ScenarioError(
    `broken JSON: ${cause}${found}.${hint}`,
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

/** One value, or one array of them, in JSON that may have comments and trailing commas. */
function readLoosely(text: string, firstLine: number): Entry[] {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) throw brokenJson(text, firstLine, errors[0]);
  if (!root) return [];

  const lineAt = lineCounter(text, firstLine);
  const repeated = repeatedName(root);
  if (repeated)
    throw new ScenarioError(`${show(repeated.value)} is given twice.`, lineAt(repeated.offset));
  return (root.type === "array" ? (root.children ?? []) : [root]).map((node) => ({
    line: lineAt(node.offset),
    value: JSON.parse(JSON.stringify(getNodeValue(node))) as unknown,
  }));
}

/** The quick way, for a line that is one object and holds no check. */
function readStrictly(text: string): unknown {
  try {
    return text.includes('"expect"') || !text.startsWith("{") ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Where a value that may span lines must have ended: before the next one that is as far left. */
function endOfValue(lines: readonly string[], start: number): number {
  const first = lines[start] ?? "";
  if (first.trimStart().startsWith("[")) return lines.length;
  const next = new RegExp(`^\\s{0,${first.search(/\S/)}}\\{`);
  const isWhole = /\}\s*,?\s*$/.test(first) && first.split("{").length === first.split("}").length;
  let end = start + 1;
  while (!isWhole && end < lines.length && !next.test(lines[end] ?? "")) end++;
  return end;
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function readValues(lines: readonly string[], start: number): { entries: Entry[]; end: number } {
  const line = start + 1;
  const value = readStrictly(lines[start] ?? "");
  const end = value ? start + 1 : endOfValue(lines, start);
  const tooDeep = () => new ScenarioError(`it is nested over ${MAX_DEPTH} levels deep.`, line);
  try {
    const entries = value
      ? [{ line, value }]
      : readLoosely(lines.slice(start, end).join("\n").trimEnd().replace(/,$/, ""), line);
    if (entries.some((entry) => isTooDeep(entry.value))) throw tooDeep();
    return { entries, end };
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
