import { defer, Observable, pairwise } from "rxjs";
import type { Ports, SocketSignal } from "../../../streams/ports";
import { toCallError } from "../../protocol/errors";
import type { Stores } from "../../stores/stores";
import { isRecord } from "../core/schema-walk";

/** When there are more, the older half goes. */
const MAX_MARKS = 20_000;

export const TRACED_LANES = ["socket", "polls", "stores"] as const;

/** Something that the client heard or did. Its label is in the wire's own words. */
export interface Mark {
  readonly id: number;
  readonly lane: (typeof TRACED_LANES)[number];
  readonly atMs: number;
  readonly label: string;
  readonly tone: "quiet" | "news" | "trouble";
  /** What arrived. For a store, its new value. */
  readonly payload?: unknown;
  /** A store's value until then. */
  readonly before?: unknown;
  /** What was being delivered when a store changed. */
  readonly during?: Mark | undefined;
}

type News = Omit<Mark, "id" | "atMs">;

function describeSignal(signal: SocketSignal): Pick<Mark, "label" | "tone" | "payload"> {
  if (signal.kind === "refused")
    return { label: `connect_error ${signal.reason}`, tone: "trouble" };
  const { name, payload } = signal;
  const { topic, subjects, events, head } = isRecord(payload) ? payload : {};
  const about = topic ?? subjects;
  if (about && (name === "latest" || name === "stale"))
    return { label: `${name} ${[about].flat().map(String).join()}`, tone: "news", payload };
  if (name !== "events" || !Array.isArray(events))
    return { label: name, tone: name === "chat" ? "news" : "trouble", payload };

  const [first, ...more] = events.filter(isRecord);
  if (!first) return { label: `events [] head ${String(head)}`, tone: "quiet", payload };
  const label = `#${String(first.seq)} ${String(first.type)}`;
  return { label: more.length > 0 ? `${label} +${more.length}` : label, tone: "news", payload };
}

/** Notes what passes through the client's ports and into its stores. */
export class Trace {
  readonly marks: Mark[] = [];
  private noted = 0;
  private delivering: Mark | undefined;

  /** `zeroMs` is the date of the scenario's time 0. */
  constructor(private readonly zeroMs: number) {}

  watchPorts({ http, socket }: Ports): Pick<Ports, "http" | "socket"> {
    return {
      socket: {
        open: (auth) =>
          this.watch(socket.open(auth), {
            next: (signal) => ({ lane: "socket", ...describeSignal(signal) }),
            complete: { lane: "socket", label: "disconnect", tone: "trouble" },
          }),
      },
      http: {
        call: (call, input, options) =>
          defer(() => {
            const askedMs = Date.now();
            const news = (tone: Mark["tone"], payload: unknown, outcome = ""): News => {
              const late = Date.now() > askedMs ? `+${Date.now() - askedMs} ms` : "";
              const label = [call.method, call.path, outcome, late].filter(Boolean).join(" ");
              return { lane: "polls", label, tone, payload };
            };
            return this.watch(http.call(call, input, options), {
              next: (value) => news("news", value),
              error(error) {
                const { status, code, message } = toCallError(error);
                return news("trouble", { status, errorCode: code, message }, code);
              },
            });
          }),
      },
    };
  }

  watchStores(stores: Stores): void {
    for (const [label, store] of Object.entries(stores)) {
      const value$: Observable<object> = store.value$;
      value$.pipe(pairwise()).subscribe(([before, payload]) => {
        const isSame = Object.entries(payload).every(
          ([key, now]) => Reflect.get(before, key) === now,
        );
        const during = this.delivering;
        if (!isSame) this.note({ lane: "stores", label, tone: "news", before, payload, during });
      });
    }
  }

  /** Notes each signal, and remembers it for as long as the client is acting on it. */
  private watch<T>(
    source$: Observable<T>,
    describe: { next: (value: T) => News; error?: (error: unknown) => News; complete?: News },
  ): Observable<T> {
    const deliver = (news: News | undefined, work: () => void): void => {
      const outer = this.delivering;
      this.delivering = news ? this.note(news) : outer;
      work();
      this.delivering = outer;
    };
    return new Observable((subscriber) =>
      source$.subscribe({
        next: (value) => deliver(describe.next(value), () => subscriber.next(value)),
        error: (error: unknown) => deliver(describe.error?.(error), () => subscriber.error(error)),
        complete: () => deliver(describe.complete, () => subscriber.complete()),
      }),
    );
  }

  private note(news: News): Mark {
    if (this.marks.length >= MAX_MARKS) this.marks.splice(0, MAX_MARKS / 2);
    const mark = { ...news, id: ++this.noted, atMs: Math.max(0, Date.now() - this.zeroMs) };
    this.marks.push(mark);
    return mark;
  }
}
