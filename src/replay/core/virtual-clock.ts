import { install } from "@sinonjs/fake-timers";

/** Enough for a frame to reach the stores, and for a call that it sets off to be answered. */
const HOPS = 40;

export interface VirtualClock {
  /**
   * Runs each timer that falls due, and all that it sets off, before the next. `hastily`, it begins
   * without a turn of the event loop, which in a browser costs more than the event before it did.
   */
  readonly advance: (ms: number, hastily?: boolean) => Promise<void>;
  /** Runs the timers alone, without waiting for what they set off. */
  readonly tick: (ms: number) => void;
  readonly uninstall: () => void;
}

/** A turn of the real event loop. A browser would slow a chain of timers to 4 ms each. */
function eventLoop(): { turn: () => Promise<void>; close: () => void } {
  if ("setImmediate" in globalThis)
    return { turn: () => new Promise((done) => setImmediate(done)), close: () => undefined };

  const { port1, port2 } = new MessageChannel();
  const turn = () =>
    new Promise<void>((done) => {
      port1.onmessage = () => done();
      port2.postMessage(null);
    });
  return { turn, close: () => port1.close() };
}

/** Takes over this realm's timers and date, which socket.io-client and mock-socket read directly. */
export function installClock(nowMs: number): VirtualClock {
  const loop = eventLoop();
  const clock = install({
    now: nowMs,
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"],
    shouldClearNativeTimers: true,
  });

  return {
    async advance(ms, hastily) {
      if (hastily) for (let hop = 0; hop < HOPS; hop++) await Promise.resolve();
      else await loop.turn();
      const end = { reached: false };
      clock.setTimeout(() => (end.reached = true), ms);
      for (clock.next(); !end.reached; clock.next()) await loop.turn();
    },
    tick: (ms) => void clock.tick(ms),
    uninstall() {
      clock.uninstall();
      loop.close();
    },
  };
}
