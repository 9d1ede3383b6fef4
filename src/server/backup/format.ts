import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import * as z from "zod/mini";
import { StartupError } from "../startup-error";

/*
 * A backup is gzipped JSON Lines: a header; for each table a line that names its columns, and then
 * an array of text values for each row; last, the SHA-256 of all the lines before it.
 */
export const FORMAT = 1;

/** Several times the longest row, which is an upload in hex. */
const MAX_LINE_BYTES = 64 * 1024 * 1024;
const NEWLINE = 0x0a;

const stampSchema = z.object({ riverboatBackup: z.int() });
const headerSchema = z.object({
  riverboatBackup: z.literal(FORMAT),
  release: z.string(),
  createdAt: z.iso.datetime(),
  mode: z.enum(["demo", "production"]),
  /** The wrapped key of its secrets, so that a restore can try the key first. */
  dataKey: z.optional(z.string()),
  migrations: z.array(z.string()),
  sequences: z.record(z.string(), z.string()),
});
export type Header = z.output<typeof headerSchema>;

const tableSchema = z.object({ table: z.string(), columns: z.array(z.string()) });
export type TableStart = z.output<typeof tableSchema>;
const endSchema = z.object({ sha256: z.string() });

/** A row stays as its JSON text, which only the database needs to read. */
export type Part = { readonly header: Header } | TableStart | { readonly row: string };

async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  let heldBytes = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]).toString();
      [pieces, heldBytes] = [[], 0];
    }
    pieces.push(chunk.subarray(start));
    heldBytes += chunk.length - start;
    if (heldBytes > MAX_LINE_BYTES) throw new Error("a line is longer than 64 MiB");
  }
  if (heldBytes > 0) throw new Error("its last line is cut short");
}

function readHeader(file: string, line: string): Header {
  const value: unknown = JSON.parse(line);
  if (stampSchema.parse(value).riverboatBackup > FORMAT)
    throw new StartupError(`${file} was written by a newer release of Riverboat.`);
  return headerSchema.parse(value);
}

function unreadable(file: string, error: unknown, hasHeader: boolean): StartupError {
  if (error instanceof StartupError) return error;
  const { syscall, code = "", message } = error as NodeJS.ErrnoException;
  if (syscall) return new StartupError(`${file} cannot be read`, error);
  const isBrokenGzip = code.startsWith("Z_") && !message.includes("header check");
  if (!hasHeader && !isBrokenGzip) return new StartupError(`${file} is not a Riverboat backup.`);
  // A parser's message would quote the line, which may hold a member's data.
  const isParsing = error instanceof SyntaxError || error instanceof z.core.$ZodError;
  return new StartupError(`${file} is damaged: ${isParsing ? "a line cannot be read" : message}.`);
}

/** A backup's parts in order. It fails, at the latest after the last one, unless the file is whole. */
export async function* readBackup(file: string): AsyncGenerator<Part> {
  const hash = createHash("sha256");
  let [hasHeader, hasEnded] = [false, false];
  try {
    const text = pipeline(createReadStream(file), createGunzip(), () => undefined);
    for await (const line of linesOf(text)) {
      if (hasEnded) throw new Error("it goes on after its end");
      if (!hasHeader) {
        const header = readHeader(file, line);
        hasHeader = true;
        yield { header };
      } else if (line.startsWith("[")) yield { row: line };
      else {
        const part = z.union([tableSchema, endSchema]).parse(JSON.parse(line));
        if ("table" in part) yield part;
        else if (part.sha256 === hash.copy().digest("hex")) hasEnded = true;
        else throw new Error("its checksum differs");
      }
      hash.update(`${line}\n`);
    }
    if (!hasEnded) throw new Error("its end is missing");
  } catch (error) {
    throw unreadable(file, error, hasHeader);
  }
}

export interface Summary extends Header {
  readonly tables: number;
  readonly rows: number;
}

/** Reads the whole file, and touches no database. */
export async function checkBackup(file: string): Promise<Summary> {
  let header: Header | undefined;
  let [tables, rows] = [0, 0];
  for await (const part of readBackup(file)) {
    if ("header" in part) header = part.header;
    else if ("table" in part) tables++;
    else rows++;
  }
  return { ...headerSchema.parse(header), tables, rows };
}

/** The text of a backup: its lines, a batch at a time, and then their checksum. */
export async function* sealLines(
  batches: AsyncIterable<readonly string[]>,
): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const lines of batches) {
    const text = lines.map((line) => `${line}\n`).join("");
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
}
