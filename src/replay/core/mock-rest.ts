import type { AxiosAdapter, InternalAxiosRequestConfig } from "axios";
import { type Call, callName, type Reply } from "../../protocol/call";
import { describeIssues, refusal, toCallError } from "../../protocol/errors";
import type { Subject } from "../../protocol/live/staleness";
import { fillIn, overlay } from "./fill-in";
import { findCall, matchPath } from "./find-call";
import type { Asked } from "./mock-answer";
import { MOCK_ANSWERS } from "./mock-answers";
import { mayCall, type MockState } from "./mock-state";
import { withPaging } from "./pages/paging";
import { type MockRequest, type ScriptedReply, takeReply } from "./reply-script";
import { isRecord } from "./schema-walk";

interface Answer {
  readonly status: number;
  readonly data: Reply;
}

export interface MockResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** Decides the fate of a request that no scripted reply is waiting for. */
export type RequestFault = (request: MockRequest) => Omit<ScriptedReply, "path"> | undefined;

const ATTACHMENT = { "Content-Disposition": "attachment", "Content-Type": "text/csv" };
const JSON_TYPE = { "Content-Type": "application/json" };
const RESPONDERS = new Map([...MOCK_ANSWERS].map(([call, respond]) => [callName(call), respond]));

/** A call that has no answer of its own gets the emptiest value that its declaration allows. */
export function responderFor(call: Call): (asked: Asked) => unknown {
  return RESPONDERS.get(callName(call)) ?? (() => fillIn(call.response));
}

/** Axios leaves out a parameter that has no value, and the real server one that is blank. */
export function queryOf(params: unknown): unknown {
  if (!isRecord(params)) return params;
  return Object.fromEntries(Object.entries(params).filter(([, value]) => (value ?? "") !== ""));
}

function toRequest({
  method = "",
  url = "",
  headers,
  ...config
}: InternalAxiosRequestConfig): MockRequest {
  const header = (name: string): string | undefined => {
    const value = headers.get(name);
    return typeof value === "string" ? value : undefined;
  };
  const readBody = (body: string): unknown =>
    header("Content-Type")?.includes("urlencoded")
      ? Object.fromEntries(new URLSearchParams(body))
      : JSON.parse(body);
  return {
    method: method.toUpperCase(),
    path: url,
    input: typeof config.data === "string" ? readBody(config.data) : queryOf(config.params),
    token: header("Authorization")?.replace("Bearer ", ""),
    idempotencyKey: header("Idempotency-Key"),
  };
}

function paramsOf(call: Call, path: string): object {
  const params = Object.entries(matchPath(call.path, path) ?? {});
  return Object.fromEntries(params.map(([name, value]) => [name, decodeURIComponent(value)]));
}

const success = (value: unknown): Answer => ({ status: 200, data: { success: true, value } });

/** The REST half of the mock server, as an axios adapter under the real HTTP transport. */
export class MockRest {
  reachable = true;
  fault: RequestFault = () => undefined;
  readonly requests: MockRequest[] = [];
  readonly script: ScriptedReply[] = [];

  /** `onWrite` is called after a call that may have logged an event, with the hints that it gives. */
  constructor(
    private readonly state: MockState,
    private readonly onWrite: (changes: readonly Subject[]) => void,
  ) {}

  readonly adapter: AxiosAdapter = async (config) => {
    const { status, headers, body } = await this.respond(toRequest(config));
    return { status, statusText: "", config, headers, data: body };
  };

  /** Rejects where no reply would reach the caller. */
  async respond(request: MockRequest): Promise<MockResponse> {
    if (!this.reachable) throw new Error("The link is down");
    this.requests.push(request);

    const scripted = takeReply(this.script, request) ?? this.fault(request) ?? {};
    const answer = this.scriptedAnswer(request, scripted);
    // Written out now, so that a late reply tells of the moment when it was asked for.
    const body = JSON.stringify(answer.data);
    const call = answer.data.success ? findCall(request.path, request.method) : undefined;
    if (request.method !== "GET") this.onWrite(call?.changes ?? []);
    if (scripted.delayMs) await new Promise((done) => setTimeout(done, scripted.delayMs));
    if (scripted.status === 0) throw new Error("The reply was lost");

    // The mock server writes no spreadsheets and keeps no uploads, so a file that it sends is empty.
    const { status } = answer;
    const isFile =
      call && (call.file ?? (isRecord(request.input) && request.input.format === "csv"));
    return isFile
      ? { status, headers: ATTACHMENT, body: "" }
      : { status, headers: JSON_TYPE, body };
  }

  private scriptedAnswer(request: MockRequest, scripted: Omit<ScriptedReply, "path">): Answer {
    const { status = 200, errorCode, value, asIs } = scripted;
    if (status >= 400) {
      const code = errorCode ?? (status === 401 ? "unauthorized" : "internal_error");
      return { status, data: { success: false, errorCode: code, message: "Scripted failure" } };
    }
    if (value === undefined) return this.answer(request);

    const call = findCall(request.path, request.method);
    if (asIs || !call) return success(value);
    const truth = request.method === "GET" ? this.answer(request).data : undefined;
    const paged = withPaging(value, call.request.safeParse(request.input ?? {}).data);
    return success(fillIn(call.response, overlay(truth?.success && truth.value, paged)));
  }

  private answer(request: MockRequest): Answer {
    try {
      return success(this.valueFor(request));
    } catch (error) {
      const { status, code, message } = toCallError(error);
      return { status, data: { success: false, errorCode: code, message } };
    }
  }

  private valueFor({ method, path, input, token, idempotencyKey }: MockRequest): unknown {
    const call = findCall(path, method);
    if (!call) throw refusal("no_such_call");

    const caller = this.state.accountFor(token);
    if (!mayCall(call.access, caller)) throw refusal(caller ? "forbidden" : "unauthorized");

    const parsed = call.request.safeParse({ ...(input as object), ...paramsOf(call, path) });
    if (!parsed.success) throw refusal("invalid_request", describeIssues(parsed.error.issues));

    const account = () => {
      if (!caller) throw refusal("unauthorized");
      return caller;
    };
    const respond = () =>
      responderFor(call)({ request: parsed.data as never, state: this.state, account });
    return call.keyed ? account().keys.once(call, idempotencyKey, parsed.data, respond) : respond();
  }
}
