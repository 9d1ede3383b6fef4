import { matchPath } from "./find-call";
import { isRecord } from "./schema-walk";

/** How the next call to a path is answered. With only a delay, the true answer arrives late. */
export interface ScriptedReply {
  /** As it is asked for, or as it is declared, with `:id`. */
  readonly path: string;
  readonly method?: string;
  /** Only a call that has these values is meant. */
  readonly query?: Readonly<Record<string, unknown>>;
  /** 0 stands for a reply that is lost on its way. */
  readonly status?: number;
  readonly errorCode?: string;
  /** What is left out is filled in, unless `asIs` is set. */
  readonly value?: unknown;
  readonly asIs?: boolean;
  readonly delayMs?: number;
  /** Answers every such call from now on, until a newer one of these takes its place. */
  readonly always?: boolean;
}

export interface MockRequest {
  readonly method: string;
  readonly path: string;
  readonly input: unknown;
  readonly token: string | undefined;
  readonly idempotencyKey: string | undefined;
}

function isFor({ method, path, input }: MockRequest, reply: ScriptedReply): boolean {
  const fields = isRecord(input) ? input : {};
  return (
    (reply.method ?? method) === method &&
    matchPath(reply.path, path) !== undefined &&
    Object.entries(reply.query ?? {}).every(([key, value]) => String(fields[key]) === String(value))
  );
}

const precision = ({ query = {} }: ScriptedReply): number => Object.keys(query).length;

/** Takes the oldest single reply that is for this request, or else finds the best one that always applies. */
export function takeReply(
  script: ScriptedReply[],
  request: MockRequest,
): ScriptedReply | undefined {
  const index = script.findIndex((reply) => !reply.always && isFor(request, reply));
  if (index >= 0) return script.splice(index, 1)[0];
  return script
    .filter((reply) => isFor(request, reply))
    .sort((one, other) => precision(one) - precision(other))
    .at(-1);
}
