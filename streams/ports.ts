import type { Observable, SchedulerLike } from "rxjs";
import type { Call, InputOf, ResponseOf } from "../src/protocol/call";
import type { SocketAuth } from "../src/protocol/live/socket";

export interface CallOptions {
  readonly token?: string | undefined;
  readonly idempotencyKey?: string | undefined;
  /** The sealed form of the input, which is sent in its place. */
  readonly envelope?: object | undefined;
}

export interface HttpPort {
  /**
   * Sends the call on subscription and aborts it on teardown. Emits one checked response and
   * completes, or fails with a `CallError`; it never waits for ever.
   */
  call<C extends Call>(
    call: C,
    input: InputOf<C>,
    options?: CallOptions,
  ): Observable<ResponseOf<C>>;
}

export type SocketSignal =
  | { readonly kind: "message"; readonly name: string; readonly payload: unknown }
  | { readonly kind: "refused"; readonly reason: string };

export interface SocketPort {
  /** One connection, opened on subscription. Completes when it ends, and never reconnects. */
  open(auth: SocketAuth): Observable<SocketSignal>;
}

export interface PagePort {
  /** The tab was shown, thawed or restored. */
  readonly wakes$: Observable<unknown>;
  /** The device gained or lost its network. Only a hint: localhost answers without one. */
  readonly networkChanges$: Observable<unknown>;
}

/** Text that outlives a reload. It may be unavailable, and then forgets instead of failing. */
export interface StoragePort {
  get(key: string): string | undefined;
  set(key: string, value: string): void;
  remove(key: string): void;
}

/** The browser's other tabs. A tab does not hear itself. */
export interface TabsPort {
  send(message: unknown): void;
  readonly messages$: Observable<unknown>;
}

/** Tells developers of something that was stepped over. */
export type Report = (problem: string, detail?: unknown) => void;

/** Everything that the client needs from the world. */
export interface Ports {
  readonly http: HttpPort;
  readonly socket: SocketPort;
  readonly page: PagePort;
  readonly scheduler: SchedulerLike;
  /** This tab alone. */
  readonly tabStorage: StoragePort;
  /** Every tab of this browser. */
  readonly deviceStorage: StoragePort;
  /** From 0 up to 1, for jitter. */
  readonly random: () => number;
  /** A fresh idempotency key. */
  readonly newKey: () => string;
  readonly report: Report;
}
