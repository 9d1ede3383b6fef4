import Ajv2020 from "ajv/dist/2020";
import { expect, it, onTestFinished, vi } from "vitest";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { getChallenge } from "../../src/protocol/shields/calls";
import { solve } from "../../src/transport/solve-challenge";
import { newName, registration } from "../support/accounts";
import { SECRETS } from "../support/api";
import { decide } from "../support/cashier";
import { cash, earner, give } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();
const withKey = { headers: { authorization: `Bearer ${SECRETS.OPERATOR_KEY}` } };

it("describes every declared call in OpenAPI, in schemas that real calls fit", async () => {
  const { paths } = await (await fetch(`${server.url}/ops/openapi.json`, withKey)).json();
  const ids = Object.values(paths)
    .flatMap(Object.values)
    .map(({ operationId }) => operationId);
  expect(new Set(ids).size).toBe(ALL_CALLS.length);

  const fits = ({ content }, value) =>
    new Ajv2020({ validateFormats: false }).validate(content["application/json"].schema, value);
  const { post } = paths["/wps/v2/deposits"];
  const body = { amount: 100_00, channel: "sandbox" };
  const reply = await (await server.member()).call("POST", "/wps/v2/deposits", body);
  expect([body, { amount: "1" }].map((value) => fits(post.requestBody, value))).toEqual([
    true,
    false,
  ]);
  expect(
    [reply, { success: true, value: {} }].map((value) => fits(post.responses[200], value)),
  ).toEqual([true, false]);
  expect(post).toMatchObject({
    security: [{ login: [] }],
    parameters: [{ name: "Idempotency-Key" }],
  });
  expect(paths["/wps/v2/deposits/{id}"].get.parameters).toMatchObject([{ name: "id", in: "path" }]);
});

/** The headers that any HTTP client sends, or that a security scheme covers. */
const UNDECLARED = ["content-type", "authorization", "webhook-signature"];

it("fits the real traffic of a registration, play, the cashier and every plain read", async () => {
  const { paths } = await (await fetch(`${server.url}/ops/openapi.json`, withKey)).json();
  const [send, traffic] = [fetch, []];
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, request) => {
    const response = await send(url, request);
    if (response.ok)
      traffic.push({ url: new URL(url), ...request, reply: await response.clone().json() });
    return response;
  });

  const member = await earner(server, {
    username: newName().toUpperCase(),
    type: 1,
    balance: 900_00,
  });
  await server.pay(await member.order(100_00));
  await member.claim(await give(server, member, cash(5_00)));
  await member.stake(10_00, 25_00);
  await server.must(decide(server, (await member.withdraw(100_00)).value, "approve"));
  await server.settings({ botCheck: true, accentColour: "#EEBD55" });
  onTestFinished(() => server.settings({ botCheck: false }));
  const { challenge } = await server.must(
    server.send("GET", `${getChallenge.path}?action=register`),
  );
  const body = { ...registration(), altcha: await solve(challenge) };
  await server.must(server.send("PUT", "/wps/member/register", { body }));
  for (const { method, path, access, file } of ALL_CALLS) {
    const token = access.includes("operator") ? SECRETS.OPERATOR_KEY : member.token;
    if (method === "GET" && !file && !path.includes(":"))
      await server.send(method, path, { token });
  }

  const ajv = new Ajv2020({ validateFormats: false, strict: false });
  const misfit = ({ content }, value) =>
    ajv.validate(content["application/json"].schema, value) ? [] : [ajv.errorsText()];
  const misfits = traffic.flatMap(({ url: { pathname }, method, headers, body: sent, reply }) => {
    const matches = (path) => new RegExp(`^${path.replace(/{\w+}/g, "[^/]+")}$`).test(pathname);
    const operation = (paths[pathname] ?? paths[Object.keys(paths).find(matches)])[
      method.toLowerCase()
    ];
    const { requestBody, parameters, responses } = operation;
    const fields = JSON.parse(sent ?? "{}");
    const known = requestBody?.content["application/json"].schema.properties ?? fields;
    const declared = [...UNDECLARED, "idempotency-key", ...parameters.map(({ name }) => name)];
    return [
      ...(requestBody ? misfit(requestBody, fields) : []),
      ...misfit(responses[200], reply),
      ...Object.keys(fields).filter((name) => !(name in known)),
      ...Object.keys(headers).filter((name) => !declared.includes(name)),
    ].map((problem) => `${method} ${pathname}: ${problem}`);
  });
  expect([misfits, traffic.length > 80]).toEqual([[], true]);
});

it("has no pattern that needs a flag, which JSON Schema cannot carry", () => {
  function flaggedIn(part, seen = new Set()) {
    if (part instanceof RegExp) return part.ignoreCase ? [String(part)] : [];
    if (typeof part !== "object" || part === null || seen.has(part)) return [];
    seen.add(part);
    return Object.values(part._zod?.def ?? part).flatMap((inner) => flaggedIn(inner, seen));
  }
  expect(flaggedIn(ALL_CALLS)).toEqual([]);
});
