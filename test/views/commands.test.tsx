import { act, renderHook } from "@testing-library/react";
import { asyncScheduler, defer, NEVER, of, throwError } from "rxjs";
import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { CommandsContext } from "../../src/hooks/data/runtime-context";
import { useCommand } from "../../src/hooks/data/use-command";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { callName } from "../../src/protocol/call";
import { refusal, unanswered } from "../../src/protocol/errors";
import { MockKeys } from "../../src/replay/core/mock-keys";
import { recoverCommand, RETRY_WINDOW_MS, sendCommand } from "../../streams/feeds/command";
import { wait, withVirtualTime } from "../support/client";

withVirtualTime();

/** A tab, and a server that keeps keys and lists what it carried out. */
function world(call) {
  const keys = new MockKeys();
  const stored = new Map();
  const server = { link: "up", done: [], stored };
  const lost = () => throwError(() => unanswered("network", "lost"));
  const isOperators = ({ access }) => access.includes("operator");

  function answer(asked, input, { idempotencyKey } = {}) {
    if (isOperators(asked) !== isOperators(call)) throw refusal("unauthorized");
    if (server.link === "down") return lost();
    if (server.link === "busy") throw refusal("too_many_requests");
    const value =
      asked === call
        ? keys.once(call, idempotencyKey, input, () => {
            server.done.push(input.what);
            return { what: input.what };
          })
        : keys.outcomeOf(input);
    return server.link === "deaf" ? lost() : of(value);
  }

  let made = 0;
  const sources = {
    http: { call: (...request) => defer(() => answer(...request)) },
    tabStorage: {
      get: (key) => stored.get(key),
      set: (key, value) => stored.set(key, value),
      remove: (key) => stored.delete(key),
    },
    newKey: () => `key-${++made}`,
    scheduler: asyncScheduler,
    random: () => 0.5,
    nudges$: NEVER,
  };
  const commands = {
    command: (sent, input, intent) => sendCommand(sent, input, sources, intent),
    recover: (sent) => recoverCommand(sent, sources),
  };

  function openForm() {
    const { result, unmount } = renderHook(() => useCommand(call), {
      wrapper: (props) => <CommandsContext value={commands} {...props} />,
    });
    /** What the user is told. */
    async function send(what, link = "up", paymentPassword = "135790") {
      server.link = link;
      await act(async () => {
        void result.current.run({ what, paymentPassword });
        await wait(10_000);
      });
      return result.current.error?.code ?? (result.current.result && "done");
    }
    return { send, close: unmount, state: () => result.current };
  }
  return { server, openForm };
}

const KEYED = ALL_CALLS.filter(({ keyed }) => keyed).map((call) => [
  callName(call),
  { ...call, response: z.unknown() },
]);

describe.each(KEYED)("%s", (_name, call) => {
  async function afterLoss(link = "deaf") {
    const { server, openForm } = world(call);
    const form = openForm();
    expect(await form.send("500", link)).toBe("unconfirmed");
    return { server, openForm, form };
  }

  it.each(["deaf", "down"])("happens once when retried after a link that was %s", async (link) => {
    const { server, form } = await afterLoss(link);
    expect([...server.stored.values()].join()).not.toContain("135790");
    expect(await form.send("500", "busy")).toBe("too_many_requests");
    expect([await form.send("500", "up", "246802"), server.done]).toEqual(["done", ["500"]]);
    expect([await form.send("500"), server.done]).toEqual(["done", ["500", "500"]]);
    expect(server.stored.size).toBe(0);
  });

  it("carries out a different action, and still knows the unanswered one", async () => {
    const { server, form } = await afterLoss();
    expect(await form.send("300")).toBe("done");
    expect([await form.send("500"), server.done]).toEqual(["idempotency_conflict", ["500", "300"]]);
  });

  it("tells a form that is opened again of the first, and then carries out a second", async () => {
    const { server, openForm, form } = await afterLoss();
    form.close();
    server.link = "up";
    const again = openForm();
    expect(again.state()).toMatchObject({
      error: { code: "went_through" },
      earlier: { what: "500" },
    });
    expect(again.state().result).toBeUndefined();
    expect([await again.send("500"), server.done]).toEqual(["done", ["500", "500"]]);
  });

  it("never says done for the first to a form that could not be told of it", async () => {
    const { server, openForm, form } = await afterLoss();
    form.close();
    const again = openForm();
    expect(await again.send("500", "down")).toBe("network");
    expect([await again.send("500"), server.done]).toEqual(["idempotency_conflict", ["500"]]);
    expect([await again.send("500"), server.done]).toEqual(["done", ["500", "500"]]);
  });

  it("does not take the same for a retry long afterwards", async () => {
    const { server, form } = await afterLoss();
    await wait(RETRY_WINDOW_MS);
    expect([await form.send("500"), server.done]).toEqual(["idempotency_conflict", ["500"]]);
  });

  it("goes ahead from another form if the first never arrived", async () => {
    const { server, openForm, form } = await afterLoss("down");
    form.close();
    server.link = "up";
    expect([await openForm().send("500"), server.done]).toEqual(["done", ["500"]]);
  });
});
