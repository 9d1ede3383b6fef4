import { firstValueFrom } from "rxjs";
import { expect, it } from "vitest";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { callName } from "../../src/protocol/call";
import { CallError } from "../../src/protocol/errors";
import { fillIn } from "../../src/replay/core/fill-in";
import { responderFor } from "../../src/replay/core/mock-rest";
import { MockState } from "../../src/replay/core/mock-state";
import { connected } from "../support/client";

const OF_A_PAGE = ALL_CALLS.filter(({ access }) =>
  access.some((role) => !["operator", "provider"].includes(role)),
);

// A new call is answered with the blanks of its schema. Where those will not do, it fails here.
it.each(OF_A_PAGE.map((call) => [callName(call), call]))("answers %s", (_name, call) => {
  const state = new MockState();
  const member = state.addAccount({ member: { type: 1 } });
  const input = fillIn(call.request);
  const request = call.request.safeParse(input).data ?? input;

  let value;
  try {
    value = responderFor(call)({ request, state, account: () => member });
  } catch (refused) {
    return expect(refused).toBeInstanceOf(CallError);
  }
  expect(call.file ? undefined : call.response.safeParse(value).error).toBeUndefined();
});

it("refuses the operator's calls to a page, as the real server does", async () => {
  const { ports } = await connected();
  const call = ALL_CALLS.find(({ path }) => path === "/ops/audit");
  await expect(firstValueFrom(ports.http.call(call, {}))).rejects.toMatchObject({ status: 401 });
});

it("matches a path with a parameter, as declared or as asked for", async () => {
  const { ports, server } = await connected();
  const call = ALL_CALLS.find(({ path }) => path === "/wps/v2/deposits/:id");
  const get = (id) =>
    firstValueFrom(ports.http.call(call, { id }, { token: server.account.token }));
  server.reply({ path: "/wps/v2/deposits/b", value: { amount: 2 } });
  server.reply({ path: call.path, value: { amount: 1 } });

  expect([(await get("a")).amount, (await get("b")).amount]).toEqual([1, 2]);
  await expect(get("c/d")).rejects.toMatchObject({ code: "deposit_not_found" });
});
