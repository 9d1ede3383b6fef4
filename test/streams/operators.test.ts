import { map } from "rxjs";
import { describe, expect, it, vi } from "vitest";
import { backoff, keepTrying } from "../../streams/operators/backoff";
import { gatherWhile } from "../../streams/operators/gather-while";
import { messagesNamed } from "../../streams/operators/messages-named";
import { newestWins } from "../../streams/operators/newest-wins";
import { paintGate } from "../../streams/operators/paint-gate";
import { perSnapshot } from "../../streams/operators/per-snapshot";
import { pollWith } from "../../streams/operators/poll-with";
import { runInTurn } from "../../streams/operators/run-in-turn";
import { marbles, message } from "../support/marbles";

const TICKS = { r: "routine", u: "urgent" };

it("newestWins drops stale and repeated versions", () => {
  marbles(({ cold, expectObservable }) => {
    const newest$ = cold("1-3-2-3-4").pipe(
      map((version) => ({ version })),
      newestWins(),
      map(({ version }) => version),
    );
    expectObservable(newest$).toBe("1-3-----4");
  });
});

describe("gatherWhile", () => {
  const gathered = (source$, scheduler) =>
    source$.pipe(
      gatherWhile((letter) => letter !== "z", 5, scheduler),
      map((letters) => letters.join("")),
    );

  it("passes a last value at once, with all that came before it", () => {
    marbles(({ hot, expectObservable, scheduler }) => {
      expectObservable(gathered(hot("z-abz-----z"), scheduler)).toBe("z---x-----z", {
        z: "z",
        x: "abz",
      });
    });
  });

  it("holds nothing beyond its limit, or beyond completion", () => {
    marbles(({ hot, expectObservable, scheduler }) => {
      expectObservable(gathered(hot("a-b-c-d-|"), scheduler)).toBe("-----x--(y|)", {
        x: "abc",
        y: "d",
      });
    });
  });
});

describe("paintGate", () => {
  it("passes a lone value at once, and of a burst the first and the last", () => {
    marbles(({ cold, expectObservable, scheduler }) => {
      expectObservable(cold("a 299ms bcde").pipe(paintGate(scheduler))).toBe("a 299ms b 99ms e");
    });
  });

  it("flushes the streams of one gate together", () => {
    marbles(({ cold, expectObservable, scheduler }) => {
      const gate = paintGate(scheduler);
      expectObservable(cold("ab 148ms c").pipe(gate)).toBe("a 99ms b 99ms c");
      expectObservable(cold("40ms xy 78ms z").pipe(gate)).toBe("40ms x 59ms y 99ms z");
    });
  });

  it("drops a waiting value on teardown", () => {
    marbles(({ cold, expectObservable, scheduler }) => {
      expectObservable(cold("ab").pipe(paintGate(scheduler)), "50ms !").toBe("a");
    });
  });
});

describe("pollWith", () => {
  it("lets a routine tick yield to a request in flight, and an urgent one replace it", () => {
    marbles(({ cold, expectObservable, expectSubscriptions }) => {
      const reply$ = cold("-----(x|)");
      expectObservable(cold("r-r-u------r", TICKS).pipe(pollWith(() => reply$))).toBe(
        "---------x------x",
      );
      expectSubscriptions(reply$.subscriptions).toBe(["^---!", "----^----!", "-----------^----!"]);
    });
  });

  it("outlives a failed request", () => {
    marbles(({ cold, expectObservable }) => {
      const replies = [cold("-#"), cold("-(x|)")];
      expectObservable(cold("r--r", TICKS).pipe(pollWith(() => replies.shift()))).toBe("----x");
    });
  });
});

it("runInTurn gives the triggers during a run one more run", () => {
  marbles(({ cold, expectObservable }) => {
    expectObservable(cold("tttt").pipe(runInTurn(() => cold("-----(x|)")))).toBe("-----x----x");
  });
});

it("keepTrying doubles its wait up to five seconds, and a nudge cuts it short", () => {
  marbles(({ cold, hot, expectObservable, scheduler }) => {
    const tries$ = cold("(x#)").pipe(
      keepTrying({ scheduler, random: () => 0, nudges$: hot("13s n") }),
    );
    const frames = [];
    expectObservable(tries$.pipe(map(() => void frames.push(scheduler.now()))), "14s !");
    scheduler.flush();
    expect(frames).toEqual([0, 500, 1_500, 3_500, 7_500, 12_500, 13_000]);
  });
});

it("backoff takes up to half off its wait, emits once, and leaves no timer behind", () => {
  marbles(({ hot, expectObservable, expectSubscriptions, scheduler }) => {
    const nudges$ = hot("-");
    const wait$ = backoff(2, { scheduler, random: () => 1, nudges$ });
    expectObservable(wait$).toBe("500ms (x|)", { x: 0 });
    expectObservable(wait$, "100ms !").toBe("");
    expectSubscriptions(nudges$.subscriptions).toBe(["^ 499ms !", "^ 99ms !"]);
  });
});

it("messagesNamed passes its own messages in order, and reports a malformed one", () => {
  const report = vi.fn();
  marbles(({ cold, expectObservable }) => {
    const signals$ = cold("aomcb|", {
      a: message("revoked", { reason: "a" }),
      o: message("stale", { subjects: [] }),
      m: message("revoked", { reason: 1 }),
      c: { kind: "closed" },
      b: message("revoked", { reason: "b" }),
    });
    expectObservable(signals$.pipe(messagesNamed("revoked", report))).toBe("a---b|", {
      a: { reason: "a" },
      b: { reason: "b" },
    });
  });
  expect(report.mock.calls).toEqual([['Malformed "revoked" message', { reason: 1 }]]);
});

it("perSnapshot runs nothing while a snapshot loads, and starts afresh from the next", () => {
  marbles(({ cold, expectObservable, expectSubscriptions }) => {
    const work$ = cold("-x-x-x");
    const snapshots$ = cold("s-l--s", { s: {}, l: undefined });
    expectObservable(snapshots$.pipe(perSnapshot(() => work$)), "9ms !").toBe("-x----x-x");
    expectSubscriptions(work$.subscriptions).toBe(["^-!", "-----^---!"]);
  });
});

describe.each(
  Object.entries({
    gatherWhile: ({ scheduler }) => gatherWhile(() => true, 50, scheduler),
    keepTrying: ({ scheduler, hot }) =>
      keepTrying({ scheduler, random: () => 0, nudges$: hot("-") }),
    messagesNamed: () => messagesNamed("events", () => undefined),
    newestWins: () => newestWins(),
    paintGate: ({ scheduler }) => paintGate(scheduler),
    perSnapshot: ({ work$ }) => perSnapshot(() => work$),
    pollWith: ({ work$ }) => pollWith(() => work$),
    runInTurn: ({ work$ }) => runInTurn(() => work$),
  }),
)("%s", (name, make) => {
  const startsWork = ["perSnapshot", "pollWith", "runInTurn"].includes(name);
  const passesAtOnce = ["keepTrying", "newestWins", "paintGate"].includes(name);

  it.each([
    ["lets go of its source and its work on teardown", "a", "---!", ""],
    ["ends its work when its source fails", "a--#", "9ms !", name === "keepTrying" ? "" : "--#"],
  ])("%s", (_title, source, until, end) => {
    marbles((tools) => {
      const [source$, work$] = [tools.cold(source), tools.cold("-")];
      const result$ = source$.pipe(make({ ...tools, work$ }));
      tools.expectObservable(result$, until).toBe((passesAtOnce ? "a" : "-") + end);
      tools.expectSubscriptions(source$.subscriptions).toBe("^--!");
      tools.expectSubscriptions(work$.subscriptions).toBe(startsWork ? "^--!" : []);
    });
  });
});
