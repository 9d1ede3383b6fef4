import { NEVER } from "rxjs";
import { describe, expect, it } from "vitest";
import { createDeposit } from "../../src/protocol/cashier/deposit-calls";
import { refusal } from "../../src/protocol/errors";
import { recoverCommand, sendCommand } from "../../streams/feeds/command";
import { favouritesFeed } from "../../streams/feeds/favourites";
import { createPrompts } from "../../streams/feeds/prompts";
import { watchedHttp } from "../../streams/watched-http";
import { LOST, marbles } from "../support/marbles";

describe("a keyed command", () => {
  const INPUT = { amount: 1, channel: "sandbox" };
  const ORDER = { id: "d", amount: 1, status: "pending", paymentUrl: "/pay" };

  function tab({ backoffSources }, http) {
    const stored = new Map();
    const tabStorage = {
      get: (key) => stored.get(key),
      set: (key, value) => stored.set(key, value),
      remove: (key) => stored.delete(key),
    };
    let keys = 0;
    return { ...backoffSources, http, tabStorage, stored, newKey: () => `key-${++keys}` };
  }

  it("is sent again under the same key while its outcome is unknown", () => {
    marbles((tools) => {
      const sources = tab(tools, tools.replying(tools.failure(), tools.answer("x")));
      tools.expectObservable(sendCommand(createDeposit, INPUT, sources)).toBe("502ms (x|)");
      tools.flush();
      const keys = sources.http.requests.map(({ options }) => options.idempotencyKey);
      expect([keys, sources.stored.size]).toEqual([["key-1", "key-1"], 0]);
    });
  });

  it("fails at once when refused, and as unconfirmed after three lost replies", () => {
    marbles((tools) => {
      const send = (reply$) =>
        sendCommand(createDeposit, INPUT, tab(tools, tools.replying(reply$)));
      tools.expectObservable(send(tools.failure("forbidden"))).toBe("-#", {}, refusal("forbidden"));
      tools
        .expectObservable(send(tools.failure()))
        .toBe("1503ms #", {}, expect.objectContaining({ code: "unconfirmed" }));
    });
  });

  it("is aborted on teardown, and its result is then recovered once, even after a failed try", () => {
    marbles((tools) => {
      const { answer, failure, replying, expectObservable, expectSubscriptions } = tools;
      const slow$ = answer(ORDER, 9);
      const sources = tab(
        tools,
        replying(slow$, failure(), answer({ committed: true, result: ORDER })),
      );
      expectObservable(sendCommand(createDeposit, INPUT, sources), "^-!").toBe("");
      expectSubscriptions(slow$.subscriptions).toBe("^-!");
      const recovered$ = recoverCommand(createDeposit, sources);
      expectObservable(recovered$, "---^").toBe("----|");
      expectObservable(recovered$, "-----^").toBe("------(x|)", { x: ORDER });
      expectObservable(recovered$, "--------^").toBe("--------|");
    });
  });
});

describe("favouritesFeed", () => {
  const letter = ({ ids, saved, failure }) =>
    failure ? "f" : saved.has("g") ? "s" : ids.has("g") ? "a" : "0";
  const feed = ({ backoffSources, hot }, http, changes) =>
    favouritesFeed({
      ...backoffSources,
      http,
      reloads$: NEVER,
      changes$: hot(changes, {
        a: { nodeId: "g", favourite: true },
        r: { nodeId: "g", favourite: false },
      }),
    });

  it("shows a change before it is saved, and makes another when the second ends", () => {
    marbles((tools) => {
      const http = tools.replying(
        tools.answer({ ids: [] }),
        tools.answer({}, 2),
        tools.answer({}, 2),
      );
      const shown = ({ ids, saved }) =>
        saved.has("g") === ids.has("g") ? letter({ ids, saved }) : "p";
      tools.expectOf(feed(tools, http, "--ar"), shown).toBe("-0p-s 997ms p-0");
    });
  });

  it("undoes a refused change, and aborts one on teardown", () => {
    marbles((tools) => {
      const { answer, failure, replying, expectOf, expectSubscriptions } = tools;
      const slow$ = answer({}, 9);
      const http = replying(answer({ ids: [] }), failure("forbidden"), slow$);
      expectOf(feed(tools, http, "--a 1997ms a"), letter, "2002ms !").toBe("-0af 1996ms a");
      expectSubscriptions(slow$.subscriptions).toBe("2s ^-!");
    });
  });
});

describe("a call that meets the idle lock", () => {
  it.each([
    ["is made again once the lock is lifted", true, undefined, "-----(x|)"],
    ["fails when the user declines", false, undefined, "----#"],
    ["is not made again after teardown", true, "---!", ""],
  ])("%s", (_title, agreed, until, expected) => {
    marbles(({ hot, answer, failure, replying, expectObservable, expectOf }) => {
      const prompts = createPrompts();
      hot("----a").subscribe(() => prompts.answer(agreed));
      const call$ = prompts.askOnRefusal(replying(failure("login_locked"), answer("x")).call());
      expectObservable(call$, until).toBe(expected, undefined, refusal("login_locked"));
      expectOf(prompts.open$, ({ kind }) => kind).toBe("-u--n", { u: "unlock", n: null });
    });
  });
});

it("watchedHttp tells how each call ended, in that order, and nothing of one that was aborted", () => {
  marbles(({ answer, failure, replying, expectObservable }) => {
    const { http, outcomes$ } = watchedHttp(
      replying(answer("x", 3), failure(), answer("x", 5)),
      "t",
    );
    expectObservable(http.call("first")).toBe("---(x|)");
    expectObservable(http.call("second")).toBe("-#", {}, LOST);
    expectObservable(http.call("third"), "^-!").toBe("");
    expectObservable(outcomes$).toBe("-b-a", {
      a: { call: "first" },
      b: { call: "second", error: LOST },
    });
  });
});
