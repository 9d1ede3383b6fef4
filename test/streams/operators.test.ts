import { map } from "rxjs";
import { TestScheduler } from "rxjs/testing";
import { describe, expect, it } from "vitest";
import { keepTrying } from "../../streams/operators/backoff";
import { gatherWhile } from "../../streams/operators/gather-while";
import { newestWins } from "../../streams/operators/newest-wins";
import { paintGate } from "../../streams/operators/paint-gate";
import { pollWith } from "../../streams/operators/poll-with";
import { runInTurn } from "../../streams/operators/run-in-turn";

function marbles(run) {
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));
  scheduler.run((helpers) => run({ ...helpers, scheduler }));
}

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
