import { TOTP } from "otpauth";

export const OPERATOR_PASSWORD = "a long pass phrase";

/** What an authenticator app shows, this many 30-second steps from now. */
export const totpOf = (secret, steps = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

/** Goes through a setup link as its owner would, and returns their calls. */
export async function claim(server, { setupPath }) {
  const setupToken = setupPath.split("/").at(-1);
  const post = (path, body) => server.must(server.send("POST", path, { body }));
  const { name, secret } = await post("/ops/setup/read", { setupToken });
  const password = OPERATOR_PASSWORD;
  const totp = totpOf(secret);
  const { token } = await post("/ops/setup", { setupToken, password, totp });
  return {
    name,
    secret,
    token,
    setupToken,
    totp,
    call: (method, path, body, key) => server.send(method, path, { token, body, key }),
    login: (more) =>
      server.send("POST", "/ops/session", {
        body: { name, password, totp: totpOf(secret, 1), ...more },
      }),
  };
}

export const operator = async (server, name, role) =>
  claim(server, await server.must(server.ops("POST", "/ops/operators", { name, role })));
