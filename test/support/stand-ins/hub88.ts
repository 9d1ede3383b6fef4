import { generateKeyPairSync, randomUUID, sign, verify } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startService } from "./service";

const OPERATOR_ID = 17;
/** Hub88's units in a centavo. */
export const CENTAVO = 1_000;

let keys;
const newPair = () => generateKeyPairSync("rsa", { modulusLength: 2048 });

/** Hub88 as its documentation describes it. Set `portal` to our address, and `now` to our clock. */
export async function startHub88() {
  keys ??= { theirs: newPair(), ours: newPair() };
  const folder = mkdtempSync(join(tmpdir(), "hub88-"));
  const saved = (name, key, type) => {
    writeFileSync(join(folder, name), key.export({ type, format: "pem" }));
    return join(folder, name);
  };
  const unconfirmed = [];

  const API = {
    "/game/list": () => hub88.games,
    "/game/url"(launch) {
      hub88.launches.push(launch);
      return { url: `${hub88.url}/play?launch=${hub88.launches.length - 1}` };
    },
    "/game/round": ({ round }) => ({ url: `${hub88.url}/replay?round=${round}` }),
    "/transactions/list": ({ start_time, end_time }) =>
      hub88.books.filter(({ inserted_at }) => start_time <= inserted_at && inserted_at <= end_time),
  };

  const hub88 = await startService(async ({ method, path, query, headers, raw }) => {
    if (path === "/replay") return [200, `<h1>Round ${query.get("round")}</h1>`];
    if (path === "/play") {
      if (method === "POST") await hub88.seat(hub88.launches[query.get("launch")]).spin();
      return [200, '<form method="post"><button>Spin</button></form>'];
    }
    const handle = API[path.replace("/operator/generic/v2", "")];
    if (!handle) return [404, { error: "Not found" }];
    const signature = Buffer.from(headers["x-hub88-signature"] ?? "", "base64");
    if (!verify("sha256", Buffer.from(raw), keys.ours.publicKey, signature))
      return [401, { error: "Invalid signature" }];
    const fields = JSON.parse(raw);
    return fields.operator_id === OPERATOR_ID ? [200, handle(fields)] : [403, { error: raw }];
  });

  function message(path, fields, { forged = false } = {}) {
    const body = typeof fields === "string" ? fields : JSON.stringify(fields);
    const { privateKey } = forged ? keys.ours : keys.theirs;
    const signature = sign("sha256", Buffer.from(body), privateKey).toString("base64");
    return { path, body, headers: { "x-hub88-signature": signature } };
  }

  async function call(path, fields, options) {
    const { headers, body } = message(path, fields, options);
    const address = `${hub88.portal}/hooks/providers/hub88/${path}`;
    const init = { headers: { ...headers, "content-type": "application/json" }, body };
    return (await fetch(address, { method: "POST", ...init })).json();
  }

  /** A launched game. Amounts are in centavos. Each step is booked, and goes over the faulty network. */
  function seat({ user, token, game_code, currency }) {
    async function transact(kind, fields) {
      const sent = { user, token, game_code, transaction_uuid: randomUUID(), ...fields };
      const inserted_at = hub88.now().toISOString().slice(0, 19);
      const entry = {
        ...sent,
        kind: `TK_${kind.toUpperCase()}`,
        status: "TS_SUCCESS",
        inserted_at,
      };
      hub88.books.push(entry);
      const send = () => call(`transaction/${kind}`, { ...sent, request_uuid: randomUUID() });
      const reply = await hub88.transmit(send);
      if (kind !== "bet" && reply?.status !== "RS_OK") unconfirmed.push(send);
      return { entry, reply };
    }
    const money = (centavos) => ({ amount: centavos * CENTAVO, currency });
    const after = ({ round, transaction_uuid }) => ({
      round,
      reference_transaction_uuid: transaction_uuid,
    });

    const table = {
      /** Gives the bet if it stands. One that gets no answer is rolled back. */
      async bet(round, centavos, more) {
        const { entry, reply } = await transact("bet", { round, ...money(centavos), ...more });
        if (reply?.status === "RS_OK") return entry;
        if (reply) entry.status = "TS_DECLINED";
        else await table.rollBack(entry);
        return undefined;
      },
      win: async (bet, centavos, more) =>
        (await transact("win", { ...after(bet), ...money(centavos), ...more })).entry,
      async rollBack(entry, more) {
        entry.status = "TS_ROLLEDBACK";
        await transact("rollback", { ...after(entry), ...more });
      },
      /** 10.00, which wins 5.00 and then 20.00. */
      async spin() {
        const bet = await table.bet(randomUUID(), 10_00, { round_closed: false });
        await table.win(bet, 5_00, { round_closed: false });
        await table.win(bet, 20_00, { round_closed: true });
      },
    };
    return table;
  }

  const { flush, stop } = hub88;
  return Object.assign(hub88, {
    now: () => new Date(),
    launches: [],
    books: [],
    games: [
      { game_code: "tst_lantern", name: "Lantern Reels", category: "Video Slots", rtp: "96.50" },
      { game_code: "tst_table", name: "Harbour Blackjack", category: "Live Blackjack", rtp: 99.5 },
    ].map((game) => ({ ...game, product: "Test Studio", enabled: true })),
    env: {
      HUB88_URL: hub88.url,
      HUB88_OPERATOR_ID: String(OPERATOR_ID),
      HUB88_PRIVATE_KEY_FILE: saved("ours.pem", keys.ours.privateKey, "pkcs8"),
      HUB88_PUBLIC_KEY_FILE: saved("theirs.pem", keys.theirs.publicKey, "spki"),
    },
    message,
    call,
    seat,
    /** Wins less bets, in centavos, by its own books. */
    netOf: (user) =>
      hub88.books
        .filter((entry) => entry.user === user && entry.status === "TS_SUCCESS" && entry.amount)
        .filter(({ kind, is_free }) => kind === "TK_WIN" || !is_free)
        .reduce(
          (sum, { kind, amount }) => sum + (kind === "TK_WIN" ? amount : -amount) / CENTAVO,
          0,
        ),
    /** Sends what was delayed, and repeats each win and rollback that got no answer. */
    async flush() {
      await flush();
      for (const send of unconfirmed.splice(0)) await send();
    },
    async stop() {
      rmSync(folder, { recursive: true });
      await stop();
    },
  });
}
