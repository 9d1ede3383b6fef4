import { BehaviorSubject, NEVER, of, skip } from "rxjs";
import { describe, expect, it, vi } from "vitest";
import { chatFeed } from "../../streams/feeds/chat";
import { contractsFeed } from "../../streams/feeds/contracts";
import { badgesFeed, walletFeed } from "../../streams/feeds/member-state";
import { EMPTY_BOARD, noticeBoardFeed } from "../../streams/feeds/notice-board";
import { raisedNotices } from "../../streams/feeds/notices";
import { salaryFeed, unlessMuted } from "../../streams/feeds/salary";
import { memberInfoChanges } from "../../streams/feeds/member-info-changes";
import { topicFeed } from "../../streams/feeds/topic";
import { event, marbles } from "../support/marbles";

const SILENT = { events$: NEVER, carried$: NEVER, pollTicks$: NEVER };
const at = (version, epoch = "e") => ({ epoch, version });
const snapshot = (epoch) => ({ epoch, seq: 1, wallet: at(1, epoch), badges: at(1, epoch) });
const SNAPSHOTS = { e: snapshot("e"), f: snapshot("f"), l: undefined };
const version = ({ version }) => String(version);

describe.each([
  ["wallet", walletFeed],
  ["badges", badgesFeed],
])("the %s feed", (name, feed) => {
  it("keeps the newest of push and poll, within the snapshot's epoch", () => {
    marbles(({ hot, answer, replying, expectOf }) => {
      const carried$ = hot("--3--x--2", {
        3: { [name]: at(3) },
        x: { [name]: at(9, "f") },
        2: { [name]: at(2, "f") },
      });
      const sources = { snapshots$: hot("e-----lf", SNAPSHOTS), carried$, pollTicks$: hot("-t") };
      expectOf(feed({ ...sources, http: replying(answer(at(2), 3)) }), version).toBe("1-3----12");
    });
  });

  it("outlives a failed poll, and aborts one on teardown", () => {
    marbles(({ hot, answer, failure, replying, expectOf, expectSubscriptions }) => {
      const slow$ = answer(at(3), 9);
      const http = replying(failure(), answer(at(2)), slow$);
      const sources = {
        ...SILENT,
        snapshots$: hot("e", SNAPSHOTS),
        pollTicks$: hot("-t-t-t"),
        http,
      };
      expectOf(feed(sources), version, "7ms !").toBe("1---2");
      expectSubscriptions(slow$.subscriptions).toBe("-----^-!");
    });
  });
});

describe("topicFeed", () => {
  const pushed = (version, size) => ({ topic: "team", version, data: { size, activity: [] } });

  it("passes only what is newer and different, and steps over what is malformed", () => {
    const report = vi.fn();
    marbles(({ hot, answer, replying, expectOf }) => {
      const latest$ = hot("-23mo5", {
        2: pushed(2, 1),
        3: pushed(3, 1),
        m: pushed(4, "x"),
        o: { topic: "winners" },
        5: pushed(5, 2),
      });
      const http = replying(answer({ version: 1 }, 7));
      expectOf(topicFeed("team", { latest$, pollTicks$: NEVER, http, report }), version).toBe(
        "-2---5",
      );
    });
    expect(report).toHaveBeenCalledOnce();
  });

  it("outlives a failed poll, and aborts one on teardown", () => {
    marbles(({ hot, answer, failure, replying, expectOf, expectSubscriptions }) => {
      const slow$ = answer({ version: 2 }, 9);
      const http = replying(failure(), answer({ version: 1 }), slow$);
      expectOf(
        topicFeed("team", { latest$: NEVER, pollTicks$: hot("--t-t"), http }),
        version,
        "6ms !",
      ).toBe("---1");
      expectSubscriptions(slow$.subscriptions).toBe("----^-!");
    });
  });
});

describe("contractsFeed", () => {
  const contract = (status) => ({ id: "c", kind: "daily", status });
  const listing = { ...at(1), contracts: [contract("pending")] };
  const letter = ({ pending, held }) => (pending.length > 0 ? "p" : held.length > 0 ? "h" : "0");

  it("lays events over a listing that is older, and is empty while the policy is off", () => {
    marbles(({ hot, answer, replying, expectOf }) => {
      const events$ = hot("---a", { a: [event(2, "contract.updated", contract("accepted"))] });
      const sources = {
        snapshots$: hot("-e", SNAPSHOTS),
        events$,
        pollTicks$: hot("----t"),
        http: replying(answer(listing)),
      };
      const policy$ = new BehaviorSubject(true);
      hot("-------x", { x: false }).subscribe(policy$);
      expectOf(contractsFeed(sources, policy$), letter).toBe("-0ph---0");
    });
  });

  it("outlives a failed poll, and aborts one on teardown", () => {
    marbles(({ hot, answer, failure, replying, expectOf, expectSubscriptions }) => {
      const slow$ = answer(listing, 9);
      const http = replying(failure(), answer(listing), slow$);
      const sources = {
        ...SILENT,
        snapshots$: hot("e", SNAPSHOTS),
        pollTicks$: hot("--t-t"),
        http,
      };
      expectOf(contractsFeed(sources, of(true)), letter, "6ms !").toBe("0--p");
      expectSubscriptions(slow$.subscriptions).toBe("----^-!");
    });
  });
});

describe("chatFeed", () => {
  const lines = (after, head) => ({
    epoch: "e",
    after,
    head,
    lines: Array.from({ length: head - after }, (_, index) => ({ position: after + index + 1 })),
  });
  const letter = ({ status, lines }) => (status === "ready" ? String(lines.length) : status[0]);

  it("takes each line once and in order, and fetches a gap", () => {
    marbles(({ hot, answer, replying, expectOf }) => {
      const http = replying(answer(lines(0, 1)), answer(lines(2, 4)));
      const pushed$ = hot("--aag", { a: lines(1, 2), g: lines(3, 4) });
      expectOf(chatFeed({ pushed$, catchUps$: NEVER, http }), letter).toBe("-12--4");
    });
  });

  it("fails only until it has lines, and aborts a request on teardown", () => {
    marbles(({ hot, answer, failure, replying, expectOf, expectSubscriptions }) => {
      const slow$ = answer(lines(1, 2), 9);
      const http = replying(failure(), answer(lines(0, 1)), failure(), slow$);
      expectOf(chatFeed({ pushed$: NEVER, catchUps$: hot("--c-c-c"), http }), letter, "8ms !").toBe(
        "-f-1",
      );
      expectSubscriptions(slow$.subscriptions).toBe("------^-!");
    });
  });
});

const salary = (amount) => event(1, "salary.settled", { amount });
const step = (caughtUp, ...events) => ({
  kind: "step",
  step: { cursor: { epoch: "e", seq: 1 }, events, caughtUp },
});
const notice = (id, epoch = "e", told = event(1, "vip.changed")) => ({
  id,
  epoch,
  kind: "event",
  event: told,
});

it("salaryFeed adds payments up through a resync, and starts again in a new epoch", () => {
  marbles(({ hot, expectOf }) => {
    const events$ = hot("-ao--a-a", { a: [salary(1), salary(2)], o: [event(3, "vip.changed")] });
    const feed$ = salaryFeed({ snapshots$: hot("e--le-f", SNAPSHOTS), events$ });
    expectOf(feed$, ({ total }) => String(total)).toBe("03---603");
  });
});

it("unlessMuted leaves out salaries alone, and only while muted", () => {
  marbles(({ cold, expectOf, scheduler }) => {
    const paid = notice("s", "e", salary(1));
    const notices$ = cold("ssb", { s: [paid], b: [paid, notice("v")] });
    expectOf(notices$.pipe(unlessMuted(() => scheduler.now() > 0)), (notices) =>
      notices.map(({ id }) => id).join(),
    ).toBe("s-v");
  });
});

it("raisedNotices waits until the log has caught up, sums up many, and tells of a lottery win but no game's", () => {
  marbles(({ cold, expectOf, scheduler }) => {
    const won = event(1, "lottery.won");
    const log$ = cold("bcgm", {
      b: step(false, won),
      c: step(true, salary(1)),
      g: step(true, event(1, "wallet.changed", { reason: "win" })),
      m: step(true, ...Array(6).fill(won)),
    });
    expectOf(raisedNotices(log$, { scheduler }), (notices) =>
      notices.map(({ event, count }) => event?.type ?? count),
    ).toBe("-a-b", { a: ["lottery.won", "salary.settled"], b: [6] });
  });
});

it("noticeBoardFeed lists the newest first, keeps what is dismissed, and empties in a new epoch", () => {
  marbles(({ hot, expectOf }) => {
    const raised$ = hot("-a-b", { a: [notice("1"), notice("2")], b: [notice("3", "f")] });
    const board$ = noticeBoardFeed(
      raised$,
      hot("--d", { d: { kind: "dismiss", id: "1" } }),
      EMPTY_BOARD,
    );
    const ids = ({ history, toasts }) =>
      [history, toasts].map((list) => list.map(({ id }) => id).join("")).join("/");
    expectOf(board$, ids).toBe("abcd", { a: "/", b: "21/12", c: "21/2", d: "3/3" });
  });
});

it("memberInfoChanges follows a role and a changed policy, and steps over a malformed status", () => {
  marbles(({ hot, expectOf }) => {
    const status = (AGENTPOLICY3) => ({
      topic: "status",
      data: { info: { whitelabel: { AGENTPOLICY3 } } },
    });
    const events$ = hot("or", { o: [salary(1)], r: [event(2, "role.changed")] });
    const latest$ = hot("--aamb", { a: status(true), m: status("?"), b: status(false) });
    expectOf(memberInfoChanges(events$, latest$), () => "x").toBe("-x---x");
  });
});

describe.each(
  Object.entries({
    salaryFeed: (source$) => salaryFeed({ snapshots$: source$, events$: NEVER }),
    unlessMuted: (source$) => source$.pipe(unlessMuted(() => true)),
    raisedNotices: (source$) => raisedNotices(source$, {}),
    noticeBoardFeed: (source$) => noticeBoardFeed(source$, NEVER, EMPTY_BOARD).pipe(skip(1)),
    memberInfoChanges: (source$) => memberInfoChanges(source$, NEVER),
  }),
)("%s, which makes no request,", (_name, make) => {
  it("passes on its source's failure, and lets go of it on teardown", () => {
    marbles(({ cold, expectObservable, expectSubscriptions }) => {
      const source$ = cold("---#");
      expectObservable(make(source$), "-!").toBe("");
      expectObservable(make(source$)).toBe("---#");
      expectSubscriptions(source$.subscriptions).toBe(["^!", "^--!"]);
    });
  });
});
