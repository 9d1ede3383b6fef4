import { defer, tap } from "rxjs";
import type { Ports } from "../../../streams/ports";
import { toCallError } from "../../protocol/errors";
import type { ClientState } from "../../stores/state";
import { expectationOf } from "../core/replay-state";
import type { Header, Line } from "../core/scenario-format";
import type { Room } from "./rolling-buffer";
import { type Asked, Transcript } from "./transcript";

export const KEPT_MINUTES = 10;
const ROOM: Room = { ms: KEPT_MINUTES * 60_000, lines: 20_000, characters: 8e6, lasting: 100 };

/** Listens at the client's ports, and writes what it hears as a scenario. It reads no request's body. */
export class Recorder {
  private readonly transcript: Transcript;
  private isOn = true;

  constructor(
    private readonly real: Ports,
    private readonly route: () => string,
  ) {
    this.transcript = new Transcript(real.scheduler, route(), ROOM);
  }

  /** Give the client these in place of the real ones. */
  get ports(): Ports {
    const { transcript, real } = this;
    return {
      ...real,
      socket: {
        open: (auth) =>
          real.socket.open(auth).pipe(
            tap({
              next: (signal) => this.safely(() => transcript.heard(signal)),
              finalize: () => this.safely(() => transcript.socketClosed()),
            }),
          ),
      },
      http: {
        call: (call, input, options) =>
          defer(() => {
            const dateMs = real.scheduler.now();
            const asked: Asked = { call, input, token: options?.token, dateMs };
            this.safely(() => transcript.asking(asked));
            return real.http.call(call, input, options).pipe(
              tap({
                next: (value) => this.safely(() => transcript.answered(asked, value)),
                error: (error: unknown) =>
                  this.safely(() => transcript.failed(asked, toCallError(error))),
              }),
            );
          }),
      },
    };
  }

  /** The scenario so far. It ends by expecting what is on screen now. */
  toLines(state: ClientState): [Header, ...Line[]] {
    this.transcript.visited(this.route());
    return this.transcript.toLines(expectationOf(state));
  }

  stop(): void {
    this.isOn = false;
  }

  /** A fault in here must never reach the page that is being watched. */
  private safely(work: () => void): void {
    if (!this.isOn) return;
    try {
      this.transcript.visited(this.route());
      work();
    } catch (error) {
      this.real.report("The recorder missed something", error);
    }
  }
}
