import { NEVER } from "rxjs";
import { describe, expect, it, vi } from "vitest";
import { connectionFeed } from "../../streams/feeds/connection";
import { followLog } from "../../streams/feeds/follow-log";
import { linkFeed } from "../../streams/feeds/link";
import { memberLog } from "../../streams/feeds/member-log";
import { pollTicks, stalls } from "../../streams/feeds/poll-ticks";
import { event, marbles, message } from "../support/marbles";

const UP = { u: true, d: false };
const batch = (head, ...seqs) => ({
  epoch: "e",
  head,
  events: seqs.map((seq) => event(seq, "protection.changed")),
});
const START = { epoch: "e", seq: 0 };

describe("connectionFeed", () => {
  const kind = ({ kind }) => kind[0];
  const feed = ({ backoffSources }, connection$, networkChanges$ = NEVER) =>
    connectionFeed({
      ...backoffSources,
      socket: { open: () => connection$ },
      page: { networkChanges$ },
      auth: () => ({}),
    });

  it.each(["|", "#"])("opens another after a longer wait each time that one ends (%s)", (end) => {
    marbles((tools) => {
      const connection$ = tools.cold(`m${end}`, { m: message("events") });
      tools.expectOf(feed(tools, connection$), kind, "2s !").toBe("mc 499ms mc 999ms mc");
    });
  });

  it("gives up on one that never speaks, falls silent, or loses its network", () => {
    marbles((tools) => {
      const { cold, hot, expectOf } = tools;
      const speaking$ = cold("m", { m: message("events") });
      expectOf(feed(tools, cold("-")), kind, "8100ms !").toBe("8s c");
      expectOf(feed(tools, speaking$), kind, "25100ms !").toBe("m 24999ms c");
      expectOf(feed(tools, speaking$, hot("--n")), kind, "9ms !").toBe("m-c");
    });
  });

  it("closes the socket on teardown, and opens no other", () => {
    marbles((tools) => {
      const connection$ = tools.cold("-");
      tools.expectObservable(feed(tools, connection$), "--!").toBe("");
      tools.expectSubscriptions(connection$.subscriptions).toBe("^-!");
    });
  });
});

describe("pollTicks", () => {
  it("is slow while the socket is up, quick while it is down, and stops on teardown", () => {
    marbles(({ hot, expectObservable, scheduler }) => {
      const ticks$ = pollTicks({
        socketUp$: hot("u 60999ms d", UP),
        nudges$: hot("-n"),
        scheduler,
      });
      expectObservable(ticks$, "70s !").toBe("-u 59998ms r 1999ms r 4999ms r", {
        u: "urgent",
        r: "routine",
      });
    });
  });

  it("stops when a source fails", () => {
    marbles(({ hot, expectObservable, scheduler }) => {
      expectObservable(pollTicks({ socketUp$: hot("d", UP), nudges$: hot("-#"), scheduler })).toBe(
        "-#",
      );
    });
  });

  it("notices timers that stood still, and no others", () => {
    marbles(({ expectOf, scheduler }) => {
      const sleeping = {
        schedule: scheduler.schedule.bind(scheduler),
        now: () => scheduler.now() + (scheduler.now() > 3_000 ? 60_000 : 0),
      };
      expectOf(stalls(sleeping), () => "x", "9s !").toBe("4s x");
    });
  });
});

describe("linkFeed", () => {
  const LINKS = {
    p: { status: "polling", staleSinceMs: null },
    l: { status: "live", staleSinceMs: null },
    o: { status: "offline", staleSinceMs: 2 },
  };

  it("counts a failure only without a healthy socket, and says since when it is stale", () => {
    marbles(({ hot, expectObservable, expectSubscriptions, scheduler }) => {
      const socketUp$ = hot("-u--d", UP);
      const link$ = linkFeed({
        socketUp$,
        current$: hot("--u----u", UP),
        failures$: hot("---f-ff"),
        scheduler,
      });
      expectObservable(link$, "9ms !").toBe("pl--po-p", LINKS);
      expectSubscriptions(socketUp$.subscriptions).toBe("^ 8ms !");
    });
  });

  it("passes on a source's failure", () => {
    marbles(({ hot, expectObservable, scheduler }) => {
      const link$ = linkFeed({
        socketUp$: hot("-#"),
        current$: NEVER,
        failures$: NEVER,
        scheduler,
      });
      expectObservable(link$).toBe("p#", LINKS);
    });
  });
});

describe("followLog", () => {
  const seqs = ({ events }) => events.map(({ seq }) => seq).join("");
  const SEQS = { 1: "1", 0: "", x: "23" };
  const follow = (sources) =>
    followLog(START, { pushed$: NEVER, pollTicks$: NEVER, report: () => undefined, ...sources });

  it("drops a duplicate, and holds an early event until the gap is fetched", () => {
    marbles(({ hot, answer, replying, expectOf }) => {
      const pushed$ = hot("aac", { a: batch(1, 1), c: batch(3, 3) });
      expectOf(follow({ pushed$, http: replying(answer(batch(3, 2), 2)) }), seqs).toBe(
        "100-x",
        SEQS,
      );
    });
  });

  it("outlives a failed poll and an unreadable event", () => {
    const report = vi.fn();
    marbles(({ hot, answer, failure, replying, expectOf }) => {
      const sound = batch(2, 2);
      const http = replying(
        failure(),
        answer({ ...sound, events: [event(1, "new"), ...sound.events] }),
      );
      expectOf(follow({ pollTicks$: hot("t--t"), http, report }), seqs).toBe("----2");
    });
    expect(report).toHaveBeenCalledOnce();
  });

  it("completes when told to resync or on another epoch, and aborts a poll on teardown", () => {
    marbles(({ hot, answer, failure, replying, expectObservable, expectSubscriptions }) => {
      const pollTicks$ = hot("t");
      expectObservable(follow({ pollTicks$, http: replying(failure("resync_required")) })).toBe(
        "-|",
      );
      expectObservable(follow({ pushed$: hot("--b", { b: { ...batch(0), epoch: "f" } }) })).toBe(
        "--|",
      );
      const slow$ = answer(batch(0), 9);
      expectObservable(follow({ pollTicks$, http: replying(slow$) }), "--!").toBe("");
      expectSubscriptions(slow$.subscriptions).toBe("^-!");
    });
  });
});

describe("memberLog", () => {
  const kind = ({ kind }) => ({ loading: "l", snapshot: "s", step: "x" })[kind];
  const log = ({ backoffSources }, sources) =>
    memberLog({
      ...backoffSources,
      pushed$: NEVER,
      pollTicks$: NEVER,
      resyncs$: NEVER,
      report: vi.fn(),
      ...sources,
    });

  it("gives a snapshot and then steps, and after a resync fetches what the next snapshot missed", () => {
    marbles((tools) => {
      const { hot, answer, replying, expectOf } = tools;
      const http = replying(answer(START), answer(START), answer(batch(1, 1)));
      const sources = { http, pushed$: hot("---b", { b: batch(1, 1) }), resyncs$: hot("-----r") };
      expectOf(log(tools, sources), kind).toBe("ls-x-lsx");
    });
  });

  it("tries a failed snapshot again, until teardown", () => {
    marbles((tools) => {
      const { answer, failure, replying, expectOf, flush } = tools;
      expectOf(log(tools, { http: replying(failure(), answer(START)) }), kind).toBe("l 501ms s");
      const http = replying(failure());
      expectOf(log(tools, { http }), kind, "1s !").toBe("l");
      flush();
      expect(http.asked).toEqual([0, 501]);
    });
  });
});
