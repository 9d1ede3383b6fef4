import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { install } from "@sinonjs/fake-timers";
import { diceOf } from "../support/dice";

const { setImmediate: afterMicrotasks } = globalThis;
const TIMERS = ["Timeout", "Interval", "Immediate"].flatMap((kind) => [
  `set${kind}`,
  `clear${kind}`,
]);
/** Virtual. A history that has not ended by then never will. */
const LONGEST_MS = 30 * 60_000;

export const wait = (delayMs) => new Promise((resolve) => setTimeout(resolve, delayMs));

/** Gives the process a virtual clock and seeded chance, and returns how to give back the real ones. */
function takeOver(seed, startMs) {
  const dice = diceOf(seed, "process");
  const standIns = {
    randomUUID: dice.uuid,
    randomBytes: dice.bytes,
    randomInt: (from, to) => (to ? dice.between(from, to - 1) : dice.between(0, from - 1)),
    // The real one is slow on purpose, and every start of a node calls it.
    scryptSync: (secret, salt) => crypto.hash("sha256", secret + salt, "buffer"),
  };
  const real = Object.fromEntries(Object.keys(standIns).map((name) => [name, crypto[name]]));
  const { random } = Math;
  const clock = install({ now: startMs, toFake: [...TIMERS, "Date", "performance"] });
  Object.assign(crypto, standIns);
  Math.random = dice.random;
  syncBuiltinESMExports();

  function release() {
    clock.uninstall();
    Object.assign(crypto, real);
    Math.random = random;
    syncBuiltinESMExports();
  }
  return { clock, release };
}

/**
 * Runs `story` with one thing happening at a time: a statement in the database, or else the next
 * timers. Time stands still while the database works, so the machine's speed changes nothing.
 */
export async function inWorld({ seed, startMs, database }, story) {
  const { clock, release } = takeOver(seed, startMs);
  const dice = diceOf(seed, "database");
  const log = [];
  const world = {
    log,
    dice: (name) => diceOf(seed, name),
    /** What went wrong on the way. */
    problems: [],
    /** The kinds of thing that have happened. */
    seen: new Set(),
    /** How far business time is ahead of the timers. */
    skippedMs: 0,
    businessMs: () => clock.now + world.skippedMs,
    note(kind, detail = "") {
      world.seen.add(kind);
      log.push(`${((clock.now - startMs) / 1000).toFixed(3)} ${kind} ${detail}`);
    },
  };

  let isOver = false;
  const outcome = story(world).finally(() => (isOver = true));
  outcome.catch(() => undefined);
  try {
    while (!isOver) {
      await new Promise(afterMicrotasks);
      if (database.statement) await database.statement;
      else if (!isOver && !database.serveOne(dice)) {
        if (clock.countTimers() === 0 || clock.now > startMs + LONGEST_MS)
          throw new Error("The history does not end.");
        clock.next();
        clock.tick(0);
      }
    }
    return await outcome;
  } finally {
    await database.abandon();
    release();
  }
}
