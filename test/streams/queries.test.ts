import { BehaviorSubject, NEVER, of, Subject } from "rxjs";
import { describe, expect, it } from "vitest";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { getCaptcha } from "../../src/protocol/accounts/code-calls";
import { getTeamBets } from "../../src/protocol/agents/team-calls";
import { createDeposit } from "../../src/protocol/cashier/deposit-calls";
import { getGames } from "../../src/protocol/games/calls";
import { getBets, getDepositRecord, getWithdrawalRecord } from "../../src/protocol/records/calls";
import { getQueues, lockAccount } from "../../src/protocol/office/calls";
import { LOADING, queryFeed } from "../../streams/feeds/query";
import { stalenessOf } from "../../streams/feeds/staleness";
import { createQueries, MAX_KEPT } from "../../streams/queries";
import { event, marbles } from "../support/marbles";

const SILENT = Object.fromEntries(
  "events latest hints loaded catchUps writes revisions reloads recoveries changes"
    .split(" ")
    .map((name) => [`${name}$`, NEVER]),
);
/** A capital is that answer while it reloads, `l` is loading with none, and `e` a failure. */
const letter = ({ data, loading, error }) =>
  loading ? (data?.toUpperCase() ?? "l") : error ? "e" : data;

function queriesOn(http, scheduler, sources) {
  const queries = createQueries({ ...SILENT, http, scheduler, ...sources });
  queries.connect();
  return queries;
}

describe("queryFeed", () => {
  const feed = (http, scheduler, sources) =>
    queryFeed(http.call, { ...SILENT, start: LOADING, paceMs: 10, scheduler, ...sources });

  it("lets a request finish before a change reloads it, and aborts it for a reload", () => {
    marbles(({ hot, answer, replying, expectOf, scheduler }) => {
      const http = replying(...["a", "b", "c"].map((value) => answer(value, 4)));
      const sources = { changes$: hot("-c") };
      expectOf(feed(http, scheduler, sources), letter).toBe("l---(aA)b");

      const other = replying(answer("a", 4), answer("b", 4));
      expectOf(feed(other, scheduler, { reloads$: hot("--r") }), letter).toBe("l-l---b");
    });
  });

  it("tries again 5 s after an outage, but after a refusal only when the link recovers", () => {
    marbles(({ hot, answer, failure, replying, expectOf, scheduler }) => {
      expectOf(feed(replying(failure(), answer("a")), scheduler), letter).toBe("le 4999ms la");
      const refusing = replying(failure("forbidden"), answer("a"));
      const sources = { recoveries$: hot("9s r-----r") };
      expectOf(feed(refusing, scheduler, sources), letter).toBe("le 8998ms la");
    });
  });

  it("aborts its request on teardown", () => {
    marbles(({ answer, replying, expectOf, expectSubscriptions, scheduler }) => {
      const slow$ = answer("a", 9);
      expectOf(feed(replying(slow$), scheduler), letter, "--!").toBe("l");
      expectSubscriptions(slow$.subscriptions).toBe("^-!");
    });
  });
});

describe("stalenessOf", () => {
  it.each([
    ["events and hints", getBets, "x-x---xx"],
    ["events alone, and so is not polled", getWithdrawalRecord, "-x----x-"],
    ["a topic", getTeamBets, "----x--x"],
    ["nothing", getGames, "--------"],
    ["the office's hint without naming it", getQueues, "-----x-x"],
  ])("follows a call that depends on %s", (_title, call, expected) => {
    marbles(({ hot, expectOf }) => {
      const hints = { p: ["unknown", "play"], d: ["deposits"], o: ["office"] };
      const stale$ = stalenessOf(call, {
        events$: hot("bw", {
          b: [event(1, "wallet.changed")],
          w: [event(2, "withdrawal.updated")],
        }),
        hints$: hot(
          "--pd-o",
          Object.fromEntries(Object.entries(hints).map(([key, subjects]) => [key, { subjects }])),
        ),
        latest$: hot("----t", { t: { topic: "team" } }),
        loaded$: hot("------s"),
        catchUps$: hot("-------c"),
      });
      expectOf(stale$, () => "x").toBe(expected);
    });
  });

  it("passes on a source's failure, and then lets go of the others", () => {
    marbles(({ hot, expectObservable, expectSubscriptions }) => {
      const hints$ = hot("-");
      expectObservable(stalenessOf(getBets, { ...SILENT, hints$, events$: hot("--#") })).toBe(
        "--#",
      );
      expectSubscriptions(hints$.subscriptions).toBe("^-!");
    });
  });

  it("is declared only on reads, and `changes` only on writes", () => {
    const misplaced = ALL_CALLS.filter((call) =>
      call.method === "GET" ? call.changes : call.staleOn,
    );
    expect(misplaced).toEqual([]);
  });
});

describe("the queries of a login", () => {
  it("share one request among readers, which the last to leave aborts", () => {
    marbles(({ answer, replying, expectOf, expectSubscriptions, scheduler }) => {
      const slow$ = answer("a", 9);
      const queries = queriesOn(replying(slow$), scheduler);
      expectOf(queries.read(getBets, {}), letter, "^-!").toBe("l");
      expectOf(queries.read(getBets, {}), letter, "-^--!").toBe("-l");
      expectOf(queries.read(getBets, { pageNo: 2 }), letter, "-^").toBe("-l--------a");
      expectSubscriptions(slow$.subscriptions).toBe(["^---!", "-^--------!"]);
    });
  });

  it("give a late reader the answer at once, and load it again if it is old", () => {
    marbles(({ answer, replying, expectOf, scheduler }) => {
      const queries = queriesOn(replying(answer("a"), answer("b")), scheduler);
      expectOf(queries.read(getBets, {}), letter).toBe("la 2998ms Ab");
      expectOf(queries.read(getBets, {}), letter, "1s ^-!").toBe("1s a");
      expectOf(queries.read(getBets, {}), letter, "3s ^").toBe("3s Ab");
    });
  });

  it("reload for all readers when one asks, for as long as that one stays", () => {
    marbles(({ hot, answer, replying, expectOf, scheduler }) => {
      const queries = queriesOn(replying(answer("a"), answer("b")), scheduler);
      expectOf(queries.read(getBets, {}), letter).toBe("la-Ab");
      expectOf(queries.read(getBets, {}, hot("---r---r")), letter, "^-----!").toBe("la-Ab");
    });
  });

  it.each([
    ["show a returning reader the last answer while it reloads", getBets, {}, "A"],
    ["keep no answer that serves once", getCaptcha, {}, "l"],
    ["keep none across a resync or an epoch", getGames, { reloads$: "r" }, "l"],
    ["keep none of the member's across a write", getBets, { writes$: "w" }, "l"],
    ["keep what anyone may see across a write", getGames, { writes$: "w" }, "A"],
  ])("%s", (_title, call, between, first) => {
    marbles(({ hot, answer, replying, expectOf, scheduler }) => {
      const sources = Object.entries(between).map(([name, mark]) => [
        name,
        hot(`----${mark}`, { w: createDeposit }),
      ]);
      const queries = queriesOn(
        replying(answer("a"), answer("b")),
        scheduler,
        Object.fromEntries(sources),
      );
      expectOf(queries.read(call, {}), letter, "^--!").toBe("la");
      expectOf(queries.read(call, {}), letter, "------^").toBe(`------${first}b`);
    });
  });

  it("keep only the answers that were left most recently", () => {
    const queries = queriesOn({ call: (_call, { pageNo }) => of(pageNo) }, { now: () => 0 });
    const visit = (pageNo) => queries.read(getBets, { pageNo }).subscribe().unsubscribe();
    for (let pageNo = 1; pageNo <= MAX_KEPT; pageNo++) visit(pageNo);
    [1, 99].forEach(visit);
    const kept = [1, 2, 3, 99].map((pageNo) => queries.peek(getBets, { pageNo }).data);
    expect(kept).toEqual([1, undefined, 3, 99]);
  });

  it.each([
    [getBets, "play", [0, 100, 850, 1_600, 2_350]],
    [getTeamBets, "team", [0, 100, 3_100]],
  ])("pace a run of changes, and end after the last ($0.path)", (call, subject, expected) => {
    marbles(({ hot, answer, replying, flush, scheduler }) => {
      const http = replying(answer("a"));
      const hints$ = hot(`100ms ${"h 99ms ".repeat(20)}`, { h: { subjects: [subject] } });
      queriesOn(http, scheduler, { hints$ }).read(call, {}).subscribe();
      flush();
      expect(http.asked).toEqual(expected);
    });
  });

  it("reload at once after this page's own write, and after an operator's edit", () => {
    const [writes$, revisions$] = [new Subject(), new BehaviorSubject({})];
    marbles(({ replying, scheduler }) => {
      const http = replying(of("a"));
      const queries = queriesOn(http, scheduler, { writes$, revisions$ });
      for (const call of [getBets, getDepositRecord, getQueues, getGames])
        queries.read(call, {}).subscribe();
      writes$.next(createDeposit);
      writes$.next(lockAccount);
      revisions$.next({ catalogue: 1 });
      expect(http.requests.slice(4).map(({ call }) => call)).toEqual([
        getDepositRecord,
        getQueues,
        getGames,
      ]);
    });
  });
});
