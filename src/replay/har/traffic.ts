import type { SocketSignal } from "../../../streams/ports";
import type { Call } from "../../protocol/call";
import type { CallError } from "../../protocol/errors";
import type { Cursor } from "../../protocol/live/socket";
import { ScenarioError } from "../core/scenario-error";
import { isTooDeep } from "../core/scenario-text";
import { words } from "../core/wording";

export interface Request {
  readonly call: Call;
  readonly input: Readonly<Record<string, string>>;
  readonly dateMs: number;
}

/** Something that happened to the captured page, as its client would have seen it. */
export type Happening = { readonly dateMs: number } & (
  | { readonly kind: "visited"; readonly route: string }
  | { readonly kind: "resumed"; readonly cursor: Cursor }
  | { readonly kind: "heard"; readonly signal: SocketSignal }
  | { readonly kind: "closed" }
  | { readonly kind: "asking"; readonly request: Request }
  | { readonly kind: "answered"; readonly request: Request; readonly value: unknown }
  | { readonly kind: "failed"; readonly request: Request; readonly error: CallError }
);

/** Less than a scenario's limit, since each line wraps what it holds. */
const MAX_DEPTH = 24;

export const tooDeep = (): ScenarioError =>
  new ScenarioError(words("tooDeep", { limit: MAX_DEPTH }));

export function jsonOrNothing(text: string | undefined): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
  if (isTooDeep(value, MAX_DEPTH)) throw tooDeep();
  return value;
}
