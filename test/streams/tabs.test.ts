import { TestScheduler } from "rxjs/testing";
import { expect, it } from "vitest";
import { ANSWER_WITHIN_MS, loginOfOpenTabs } from "../../streams/tabs";

const MESSAGES = {
  a: { kind: "signedIn", token: "a" },
  b: { kind: "signedIn", token: "b" },
  o: { kind: "signedOut" },
  x: { kind: "signedIn", token: 7 },
};

it.each([
  ["takes the first token, past what it cannot use", "-xoab", "---(a|)", "^--!"],
  [
    "gives nothing when no tab answers",
    "-o",
    `${ANSWER_WITHIN_MS}ms (n|)`,
    `^ ${ANSWER_WITHIN_MS - 1}ms !`,
  ],
  ["passes an error on", "-#", "-#", "^!"],
])("a new tab asks once, %s, and stops listening", (_name, heard, given, listening) => {
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));
  const sent = [];
  scheduler.run(({ hot, expectObservable, expectSubscriptions }) => {
    const tabs = { messages$: hot(heard, MESSAGES), send: (message) => sent.push(message) };
    expectObservable(loginOfOpenTabs(tabs, { scheduler })).toBe(given, { a: "a", n: undefined });
    expectSubscriptions(tabs.messages$.subscriptions).toBe(listening);
  });
  expect(sent).toEqual([{ kind: "whoIsSignedIn" }]);
});
