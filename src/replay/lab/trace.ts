import { defer, tap } from "rxjs";
import { subscribe } from "valtio/vanilla";
import type { Ports, SocketSignal } from "../../../streams/ports";
import { toCallError } from "../../protocol/errors";
import { batchSchema } from "../../protocol/live/socket";
import type { Stores } from "../../stores/stores";
import { isRecord } from "../core/schema-walk";

/** When there are more, the older half goes. */
const MAX_MARKS = 20_000;

export const TRACED_LANES = ["socket", "polls", "stores"] as const;

/** Something that the client heard or did. Its label is in the wire's own words. */
export interface Mark {
  readonly lane: (typeof TRACED_LANES)[number];
  readonly atMs: number;
  readonly label: string;
  readonly tone: "quiet" | "news" | "trouble";
}

function describeSignal(signal: SocketSignal): Pick<Mark, "label" | "tone"> {
  if (signal.kind === "refused")
    return { label: `connect_error ${signal.reason}`, tone: "trouble" };
  const { name, payload } = signal;
  if (name === "latest" && isRecord(payload))
    return { label: `latest ${String(payload.topic)}`, tone: "news" };
  if (name === "stale" && isRecord(payload))
    return { label: `stale ${String(payload.subjects)}`, tone: "news" };

  const batch = batchSchema.safeParse(payload).data;
  if (name !== "events" || !batch) return { label: name, tone: "trouble" };
  const [first, ...more] = batch.events.filter(isRecord);
  if (!first) return { label: `events [] head ${batch.head}`, tone: "quiet" };
  const label = `#${String(first.seq)} ${String(first.type)}`;
  return { label: more.length > 0 ? `${label} +${more.length}` : label, tone: "news" };
}

/** Notes what passes through the client's ports and into its stores. */
export class Trace {
  readonly marks: Mark[] = [];

  /** `zeroMs` is the date of the scenario's time 0. */
  constructor(private readonly zeroMs: number) {}

  watchPorts({ http, socket }: Ports): Pick<Ports, "http" | "socket"> {
    return {
      socket: {
        open: (auth) =>
          socket.open(auth).pipe(
            tap({
              next: (signal) => this.note({ lane: "socket", ...describeSignal(signal) }),
              complete: () => this.note({ lane: "socket", label: "disconnect", tone: "trouble" }),
            }),
          ),
      },
      http: {
        call: (call, input, options) =>
          defer(() => {
            const askedMs = Date.now();
            const note = (tone: Mark["tone"], outcome = ""): void => {
              const late = Date.now() > askedMs ? `+${Date.now() - askedMs} ms` : "";
              const label = [call.method, call.path, outcome, late].filter(Boolean).join(" ");
              this.note({ lane: "polls", label, tone });
            };
            return http.call(call, input, options).pipe(
              tap({
                next: () => note("news"),
                error: (error: unknown) => note("trouble", toCallError(error).code),
              }),
            );
          }),
      },
    };
  }

  watchStores(stores: Stores): void {
    for (const [label, { state }] of Object.entries(stores))
      subscribe(state, () => this.note({ lane: "stores", label, tone: "news" }));
  }

  private note(mark: Omit<Mark, "atMs">): void {
    if (this.marks.length >= MAX_MARKS) this.marks.splice(0, MAX_MARKS / 2);
    this.marks.push({ ...mark, atMs: Math.max(0, Date.now() - this.zeroMs) });
  }
}
