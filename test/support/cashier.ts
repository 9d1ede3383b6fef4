import { randomInt } from "node:crypto";
import { parse } from "csv-parse/sync";

export const PAYMENT_PASSWORD = "135790";
export const HOUR_MS = 60 * 60_000;
export const DAY_MS = 24 * HOUR_MS;

/** One pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

export const BANK = {
  kind: "bank",
  provider: "Harbour Bank",
  number: "0012-3456 7890",
  payeeName: "Ana Cruz",
  paymentPassword: PAYMENT_PASSWORD,
};

/** A member with a payment password, a payout account and an empty inbox, and the cashier's calls as theirs. */
export async function customer(server, fields = {}) {
  const member = await server.member({ paymentPassword: PAYMENT_PASSWORD, ...fields });
  const post = (path, body, key) => member.call("POST", `/wps/v2/${path}`, body, key);
  // A number of their own, since an exclusion reaches every account that shares one.
  const bank = { ...BANK, number: `001${randomInt(10_000, 100_000)}7890` };
  const account = await server.must(post("payout-accounts", bank));
  const { content: told } = await member.get("/wps/v2/messages");
  await server.must(member.call("DELETE", "/wps/v2/messages", { ids: told.map(({ id }) => id) }));
  const secret = { paymentPassword: PAYMENT_PASSWORD };

  return {
    ...member,
    post,
    bank,
    account,
    wallet: () => member.get("/wps/v2/wallets/balance"),
    deposit: (amount) => post("deposits", { amount, channel: "sandbox" }),
    withdraw: (amount, more, key) =>
      post("withdrawals", { amount, payoutAccountId: account.id, ...secret, ...more }, key),
    withdrawal: ({ id }) => member.get(`/wps/v2/withdrawals/${id}`),
    upload: (file = PNG) => post("uploads", { data: file.toString("base64") }),
    sendUp: (amount, more) => post("transfers/upline", { amount, ...secret, ...more }),
    move: (vendor, direction, amount) =>
      member.call("POST", "/wps/relay/GCS_walletTransfer", { vendor, direction, amount }),
    limit: (kind, amount, period = "day") =>
      member.call("PUT", "/wps/v2/limits", { kind, period, amount }),
    protection: () => member.get("/wps/v2/protection"),
    record: (name, query = {}) =>
      member.get(`/wps/v2/records/${name}?${new URLSearchParams(query)}`),
  };
}

export async function requestCheck({ call }, details) {
  for (const kind of ["id", "selfie"])
    await call("PUT", `/wps/v2/identity-check/documents/${kind}`, { data: PNG.toString("base64") });
  const stated = {
    payeeName: BANK.payeeName,
    birthday: "1990-01-01",
    idNumber: `N${randomInt(1e12)}`,
  };
  return call("POST", "/wps/v2/identity-check", { ...stated, ...details });
}

export async function verify({ must, ops }, member) {
  await must(requestCheck(member));
  const { content } = await must(ops("GET", "/ops/identity-checks"));
  await must(ops("POST", `/ops/identity-checks/${content.at(-1).id}/approve`));
}

export const decide = (server, { id }, action, body = {}, key = undefined) =>
  server.ops("POST", `/ops/withdrawals/${id}/${action}`, body, key);

export const fetchAs = (server, token, path) =>
  fetch(server.url + path, { headers: { authorization: `Bearer ${token}` } });

export async function exported(server, { token }, name, query = {}) {
  const search = new URLSearchParams({ ...query, format: "csv" });
  const response = await fetchAs(server, token, `/wps/v2/records/${name}?${search}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  const [heading, ...rows] = parse(bytes, { bom: true });
  return { headers: response.headers, bytes, heading, rows };
}
