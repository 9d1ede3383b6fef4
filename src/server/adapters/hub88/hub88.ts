import { createPrivateKey, createPublicKey, type KeyObject, sign } from "node:crypto";
import { readFileSync } from "node:fs";
import * as z from "zod/mini";
import type { ProviderFactory, TrialLaunch } from "../../providers/kit";
import { gameList, toBooked, toGame, transactionList } from "./lists";
import { wallet } from "./wallet";
import { SIGNATURE_HEADER } from "./wire";

const LIST_TIMEOUT_MS = 50_000;
const page = z.object({ url: z.string() });

function keyIn(name: string, file: string, create: (pem: Buffer) => KeyObject): KeyObject {
  try {
    const key = create(readFileSync(file));
    if (key.asymmetricKeyType === "rsa") return key;
  } catch {
    // The library's message would not name the setting.
  }
  throw new Error(
    `${name} must name a readable file with an RSA key in PEM form, and no passphrase`,
  );
}

/** Hub88's times are in UTC, with no zone and no fraction. */
const wireTime = (at: Date): string => at.toISOString().slice(0, 19);

const placeOf = ({ gameCode, origin, player }: TrialLaunch) => ({
  game_code: gameCode,
  platform: player.device === "mobile" ? "GPL_MOBILE" : "GPL_DESKTOP",
  // It takes ISO 639-1, which has Tagalog and not Filipino.
  lang: player.language.replace(/-.*/, "").replace(/^fil$/, "tl"),
  country: player.country,
  ip: player.ip,
  lobby_url: `${origin}/`,
});

/** The game aggregator Hub88, through its seamless wallet. */
export const hub88: ProviderFactory = (kit) => {
  const { HUB88_OPERATOR_ID = "", HUB88_FRAME_ORIGINS } = kit.env;
  const { HUB88_PRIVATE_KEY_FILE = "", HUB88_PUBLIC_KEY_FILE = "" } = kit.env;
  const base = kit.serviceUrl("HUB88_URL").replace(/\/operator\/generic\/v2$/, "");
  if (!/^\d{1,15}$/.test(HUB88_OPERATOR_ID)) throw new Error("HUB88_OPERATOR_ID must be a number");
  const ourKey = keyIn("HUB88_PRIVATE_KEY_FILE", HUB88_PRIVATE_KEY_FILE, createPrivateKey);
  const theirKey = keyIn("HUB88_PUBLIC_KEY_FILE", HUB88_PUBLIC_KEY_FILE, createPublicKey);

  async function ask<T>(
    path: string,
    fields: object,
    answer: z.ZodMiniType<T>,
    timeoutMs?: number,
  ) {
    const body = JSON.stringify({ operator_id: Number(HUB88_OPERATOR_ID), ...fields });
    const reply = await kit.request(`${base}/operator/generic/v2${path}`, {
      method: "POST",
      headers: { [SIGNATURE_HEADER]: sign("sha256", Buffer.from(body), ourKey).toString("base64") },
      body,
      timeoutMs,
    });
    // Its words may repeat the request, and so a game token.
    if (reply.status !== 200) throw new Error(`Hub88 answered ${path} with ${reply.status}`);
    const { data } = answer.safeParse(reply.body);
    if (data === undefined) throw new Error(`Hub88's answer to ${path} has an unknown form`);
    return data;
  }
  const pageOf = async (path: string, fields: object) => (await ask(path, fields, page)).url;

  return {
    receive: wallet(kit, theirKey),

    gameUrl: (launch) =>
      pageOf("/game/url", {
        ...placeOf(launch),
        user: launch.player.id,
        token: launch.gameToken,
        currency: launch.currency,
        deposit_url: `${launch.origin}/member/depositv2`,
      }),
    trialUrl: (launch) => pageOf("/game/url", { ...placeOf(launch), currency: "XXX" }),
    replayUrl: ({ playerId, roundId }) => pageOf("/game/round", { user: playerId, round: roundId }),
    // Each studio serves its games from hosts of its own, which Hub88 does not list.
    frameOrigins: HUB88_FRAME_ORIGINS?.match(/[^\s,]+/g) ?? [new URL(base).origin, "https://*"],

    listGames: async () => (await ask("/game/list", {}, gameList, LIST_TIMEOUT_MS)).map(toGame),
    async listTransactions({ start, end }) {
      const span = { start_time: wireTime(start), end_time: wireTime(end) };
      return toBooked(
        await ask("/transactions/list", span, transactionList, LIST_TIMEOUT_MS),
        kit.money(),
      );
    },
  };
};
