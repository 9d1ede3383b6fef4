import type { AxiosAdapter, InternalAxiosRequestConfig } from "axios";
import { callName, type Reply } from "../../protocol/call";
import { describeIssues, refusal, toCallError } from "../../protocol/errors";
import { MOCK_ANSWERS } from "./mock-answers";
import { mayCall, type MockState } from "./mock-state";

/** How the next call to a path is answered. With only a delay, the true answer arrives late. */
export interface ScriptedReply {
  readonly path: string;
  /** 0 stands for a reply that is lost on its way. */
  readonly status?: number;
  readonly errorCode?: string;
  readonly value?: unknown;
  readonly delayMs?: number;
}

export interface MockRequest {
  readonly method: string;
  readonly path: string;
  readonly input: unknown;
  readonly token: string | undefined;
  readonly idempotencyKey: string | undefined;
}

interface Answer {
  readonly status: number;
  readonly data: Reply;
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
  return {
    method: method.toUpperCase(),
    path: url,
    input: typeof config.data === "string" ? JSON.parse(config.data) : config.params,
    token: header("Authorization")?.replace("Bearer ", ""),
    idempotencyKey: header("Idempotency-Key"),
  };
}

function scriptedAnswer({ status = 200, errorCode, value }: ScriptedReply): Answer | undefined {
  if (status < 400)
    return value === undefined ? undefined : { status, data: { success: true, value } };
  const code = errorCode ?? (status === 401 ? "unauthorized" : "internal_error");
  return { status, data: { success: false, errorCode: code, message: "Scripted failure" } };
}

/** The REST half of the mock server, as an axios adapter under the real HTTP transport. */
export class MockRest {
  reachable = true;
  readonly requests: MockRequest[] = [];
  readonly script: ScriptedReply[] = [];

  constructor(private readonly state: MockState) {}

  readonly adapter: AxiosAdapter = async (config) => {
    if (!this.reachable) throw new Error("The link is down");
    const request = toRequest(config);
    this.requests.push(request);

    const index = this.script.findIndex(({ path }) => path === request.path);
    const [scripted] = index < 0 ? [] : this.script.splice(index, 1);
    const answer = (scripted && scriptedAnswer(scripted)) ?? this.answer(request);
    if (scripted?.delayMs) await new Promise((done) => setTimeout(done, scripted.delayMs));
    if (scripted?.status === 0) throw new Error("The reply was lost");

    const data = JSON.stringify(answer.data);
    return { status: answer.status, statusText: "", headers: {}, config, data };
  };

  private answer(request: MockRequest): Answer {
    try {
      return { status: 200, data: { success: true, value: this.valueFor(request) } };
    } catch (error) {
      const { status, code, message } = toCallError(error);
      return { status, data: { success: false, errorCode: code, message } };
    }
  }

  private valueFor({ method, path, input, token }: MockRequest): unknown {
    const found = [...MOCK_ANSWERS].find(([call]) => callName(call) === `${method} ${path}`);
    if (!found) throw refusal("no_such_call");

    const [call, respond] = found;
    const caller = this.state.accountFor(token);
    if (!mayCall(call.access, caller)) throw refusal(caller ? "forbidden" : "unauthorized");

    const parsed = call.request.safeParse(input ?? {});
    if (!parsed.success) throw refusal("invalid_request", describeIssues(parsed.error.issues));

    const account = () => {
      if (!caller) throw refusal("unauthorized");
      return caller;
    };
    return respond({ request: parsed.data as never, state: this.state, account });
  }
}
