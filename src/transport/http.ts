import axios, { type AxiosAdapter, type AxiosResponse } from "axios";
import { map, Observable, throwError, timeout } from "rxjs";
import type { CallOptions, HttpPort } from "../../streams/ports";
import { addressCall, type Call, callName, replySchema, type ResponseOf } from "../protocol/call";
import { CallError, describeIssues, unanswered } from "../protocol/errors";
import { SEAL_SCHEME } from "../protocol/shields/seal";
import { fileReply } from "./file-reply";

export const TIMEOUT_MS = 10_000;
const HEAVY_TIMEOUT_MS = 30_000;
const FILE_TIMEOUT_MS = 10 * 60_000;

function timeoutOf({ file, maxBodyBytes, heavy }: Call): number {
  if (file ?? maxBodyBytes) return FILE_TIMEOUT_MS;
  return heavy ? HEAVY_TIMEOUT_MS : TIMEOUT_MS;
}

export interface HttpOptions {
  readonly origin: string;
  /** The language code to send with each call. */
  readonly language?: () => string;
  /** Stands in for the network, in a replay. */
  readonly adapter?: AxiosAdapter;
}

export function readReply<C extends Call>(
  call: C,
  { status, data }: { status: number; data: unknown },
): ResponseOf<C> {
  const reply = replySchema.safeParse(data);
  if (!reply.success) {
    throw unanswered("bad_reply", `${callName(call)} got HTTP ${status} and no reply of ours`);
  }
  if (!reply.data.success) {
    throw new CallError(reply.data.errorCode, status, reply.data.message, reply.data.value);
  }

  const value = call.response.safeParse(reply.data.value);
  if (value.success) return value.data as ResponseOf<C>;
  throw unanswered("bad_reply", `${callName(call)}: ${describeIssues(value.error.issues)}`);
}

export function createHttp({ origin, language, adapter }: HttpOptions): HttpPort {
  const client = axios.create({
    baseURL: origin,
    validateStatus: null,
    // The captcha and a remembered browser are cookies, which must also reach a server apart.
    withCredentials: true,
    // No cookie of ours holds such a token, and axios would look for one before each request.
    withXSRFToken: false,
    ...(adapter && { adapter }),
  });

  function send(call: Call, input: object, options: CallOptions): Observable<AxiosResponse> {
    const { path, fields } = addressCall(call, input);

    return new Observable((subscriber) => {
      const abort = new AbortController();
      client
        .request({
          method: call.method,
          url: path,
          [call.method === "GET" ? "params" : "data"]: options.envelope ?? fields,
          headers: {
            Authorization: options.token && `Bearer ${options.token}`,
            "Idempotency-Key": options.idempotencyKey,
            Language: language?.(),
            Encryption: options.envelope && SEAL_SCHEME,
            ...(call.form && { "Content-Type": "application/x-www-form-urlencoded" }),
          },
          signal: abort.signal,
          ...(call.file && fileReply),
        })
        .then(
          (response) => {
            subscriber.next(response);
            subscriber.complete();
          },
          (error: unknown) => {
            subscriber.error(unanswered("network", `${callName(call)}: ${String(error)}`));
          },
        );
      return () => {
        abort.abort();
      };
    });
  }

  return {
    call: (call, input, options = {}) =>
      send(call, input, options).pipe(
        timeout({
          first: timeoutOf(call),
          with: () => throwError(() => unanswered("timeout", `${callName(call)} timed out`)),
        }),
        map((response) => readReply(call, response)),
      ),
  };
}
