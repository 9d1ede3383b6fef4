import { defer, map, NEVER } from "rxjs";
import { TestScheduler } from "rxjs/testing";
import { expect } from "vitest";
import { refusal, unanswered } from "../../src/protocol/errors";

export const LOST = unanswered("network", "The link is down");
const AT = "2026-01-01T00:00:00.000Z";

export const message = (name, payload) => ({ kind: "message", name, payload });
export const event = (seq, type, data = {}) => ({ seq, type, at: AT, data });

/**
 * Runs a test in virtual time. `replying(...replies)` is an HTTP port that gives each request the
 * next reply, and the last from then on; its `asked` lists when each request was made.
 */
export function marbles(run) {
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));
  scheduler.run((helpers) => {
    const { cold, expectObservable } = helpers;
    function replying(...replies) {
      const [asked, requests] = [[], []];
      const call = (declared, input, options) =>
        defer(() => {
          asked.push(scheduler.now());
          requests.push({ call: declared, input, options });
          return replies[Math.min(asked.length, replies.length) - 1] ?? NEVER;
        });
      return { call, asked, requests };
    }
    run({
      ...helpers,
      scheduler,
      replying,
      answer: (value, afterMs = 1) => cold(`${afterMs}ms (x|)`, { x: value }),
      failure: (code) => cold("-#", {}, code ? refusal(code) : LOST),
      /** Checks one aspect of each value, until `until`. */
      expectOf: (feed$, aspect, until) => expectObservable(feed$.pipe(map(aspect)), until),
      backoffSources: { scheduler, random: () => 0, nudges$: NEVER },
    });
  });
}
