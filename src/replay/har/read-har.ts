import { type ParseError, parse } from "jsonc-parser";
import * as z from "zod/mini";
import { ScenarioError } from "../core/scenario-error";
import { brokenJson, checkFileSize, decode } from "../core/scenario-text";
import { isRecord } from "../core/schema-walk";
import { words } from "../core/wording";
import { tooDeep } from "./traffic";

export const MAX_HAR_MB = 250;

/** No date in seconds is this large, and none in milliseconds this small. */
const SECONDS_BELOW = 1e11;
const TEXT_FRAME = 1;

const body = z.nullish(
  z.object({
    text: z.nullish(z.string()),
    encoding: z.nullish(z.string()),
    mimeType: z.nullish(z.string()),
    _file: z.nullish(z.string()),
  }),
);

const entrySchema = z.object({
  startedDateTime: z.string().check(z.refine((date) => !Number.isNaN(Date.parse(date)))),
  time: z.nullish(z.number()),
  pageref: z.nullish(z.string()),
  request: z.object({ method: z.string(), url: z.url(), postData: body }),
  response: z.object({
    status: z.number(),
    content: body,
    // Why a request failed, as Chrome and as Playwright write it.
    _error: z.nullish(z.string()),
    _failureText: z.nullish(z.string()),
  }),
  _webSocketMessages: z.nullish(
    z.array(z.object({ type: z.string(), time: z.number(), opcode: z.number(), data: z.string() })),
  ),
});

export interface Frame {
  readonly dateMs: number;
  readonly isSent: boolean;
  readonly text: string;
}

/** One request of a capture. Its headers and cookies are never read. */
export interface Exchange {
  /** The same for all that one page asked for. */
  readonly page: string;
  readonly method: string;
  readonly url: URL;
  readonly startMs: number;
  readonly endMs: number;
  /** `aborted` is the page's own doing, and `lost` the network's. */
  readonly status: number | "aborted" | "lost";
  readonly isPage: boolean;
  readonly sent: () => string | undefined;
  readonly received: () => string | undefined;
  /** Whether the body or the frames were saved in a file beside the capture. */
  readonly isAttached: boolean;
  readonly frames: readonly Frame[];
}

function textOf(content: z.output<typeof body>): string | undefined {
  const { text, encoding } = content ?? {};
  if (!text || encoding !== "base64") return text ?? undefined;
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

function toExchange(entry: z.output<typeof entrySchema>): Exchange {
  const { request, response, _webSocketMessages: messages } = entry;
  const startMs = Date.parse(entry.startedDateTime);
  const failure = response._error ?? response._failureText ?? "";
  const isAnswered = response.status > 0 && (!failure || !!response.content?.text);
  // Playwright gives no failure to a request that was still under way when the capture ended.
  const isAborted = /abort|cancel/i.test(failure) || (!failure && response.status < 0);
  return {
    page: entry.pageref ?? "",
    method: request.method.toUpperCase(),
    url: new URL(request.url),
    startMs,
    endMs: startMs + Math.round(Math.max(0, entry.time ?? 0)),
    status: isAnswered ? response.status : isAborted ? "aborted" : "lost",
    isPage: !!response.content?.mimeType?.startsWith("text/html"),
    sent: () => textOf(request.postData),
    received: () => textOf(response.content),
    isAttached: !!response.content?._file,
    frames: (messages ?? [])
      .filter(({ opcode }) => opcode === TEXT_FRAME)
      .map(({ type, time, data }) => ({
        // Chrome counts in seconds, and Playwright in milliseconds.
        dateMs: Math.round(time < SECONDS_BELOW ? time * 1000 : time),
        isSent: type === "send",
        text: data,
      })),
  };
}

function parseLoosely(text: string, errors: ParseError[]): unknown {
  try {
    return parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

/** `JSON.parse` is many times the faster, and the other parser can say where the fault is. */
function parseJson(text: string): unknown {
  if (!/^\s*[{/]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const value = parseLoosely(text, errors);
    const [fault] = errors;
    if (!fault) return value;
    if (fault.offset + fault.length >= text.trimEnd().length)
      throw new ScenarioError(words("captureCut"));
    throw brokenJson(text, 1, fault);
  }
}

export interface Capture {
  readonly exchanges: readonly Exchange[];
  /** How many entries were not as the HAR format has them. */
  readonly unreadable: number;
}

/** Throws a `ScenarioError` for a file that is no HAR. */
export function readHar(bytes: Uint8Array): Capture {
  checkFileSize(bytes.length, MAX_HAR_MB);
  if (/^(PK|.\x8b)/.test(String.fromCharCode(...bytes.subarray(0, 2))))
    throw new ScenarioError(words("captureZipped", {}, words("howToCapture")));

  const text = decode(bytes);
  const har = parseJson(text);
  const entries = isRecord(har) && isRecord(har.log) && har.log.entries;
  if (!Array.isArray(entries))
    throw new ScenarioError(words("notCapture", {}, words("howToCapture")));

  const exchanges = entries
    .flatMap((entry) => entrySchema.safeParse(entry).data ?? [])
    .map(toExchange)
    .sort((one, other) => one.startMs - other.startMs);
  return { exchanges, unreadable: entries.length - exchanges.length };
}
