import { type KeyObject, verify } from "node:crypto";
import * as z from "zod/mini";
import type { Callback, CallbackReply, HookError, ProviderKit } from "../../providers/kit";
import { fromWire, SIGNATURE_HEADER, toWire } from "./wire";

// The seamless wallet: the calls that Hub88 makes. Fields that are not named here are ignored.

const text = z.string().check(z.minLength(1), z.maxLength(128));
const flag = z.nullish(z.boolean());
const echoed = z.object({ user: text, request_uuid: text });
const session = z.extend(echoed, { token: z.string().check(z.minLength(1), z.maxLength(255)) });
const step = z.extend(session, {
  transaction_uuid: text,
  game_code: z.nullish(text),
  round: z.nullish(z.string().check(z.maxLength(128))),
  round_closed: flag,
});
const betSchema = z.extend(step, {
  amount: z.int().check(z.gte(0)),
  currency: text,
  is_free: flag,
  is_supplier_promo: flag,
});
const winSchema = z.extend(betSchema, { reference_transaction_uuid: z.nullish(text) });
const rollbackSchema = z.extend(step, { reference_transaction_uuid: text });

/** By the code that a hook refuses with. Any other is UNKNOWN. */
const STATUSES: Partial<Record<string, string>> = {
  invalid_game_token: "INVALID_TOKEN",
  login_locked: "TOKEN_EXPIRED",
  game_not_found: "INVALID_GAME",
  insufficient_funds: "NOT_ENOUGH_MONEY",
  excluded: "USER_DISABLED",
  under_review: "USER_DISABLED",
  loss_limit: "LIMIT_REACHED",
  wager_limit: "LIMIT_REACHED",
  reality_check_due: "LIMIT_REACHED",
  transaction_conflict: "DUPLICATE_TRANSACTION",
  round_not_found: "TRANSACTION_DOES_NOT_EXIST",
  invalid_request: "WRONG_SYNTAX",
};
/** These say that the two sides are set up differently, and not that a player was refused. */
const MISMATCH = /SIGNATURE|WRONG_|INVALID_GAME/;

class Refused extends Error {
  constructor(readonly word: string) {
    super(word);
  }
}

function read<Schema extends z.ZodMiniType>(schema: Schema, body: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(body, { reportInput: true });
  if (!error) return data;
  const isMistyped = error.issues.every(
    ({ code, input, path }) =>
      code === "invalid_type" && (input ?? null) !== null && path.length > 0,
  );
  throw new Refused(isMistyped ? "WRONG_TYPES" : "WRONG_SYNTAX");
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

const seatOf = ({ token, user }: z.output<typeof session>) => ({
  gameToken: token,
  playerId: user,
});

const playOf = (call: z.output<typeof step>) => ({
  ...seatOf(call),
  transactionId: call.transaction_uuid,
  gameCode: call.game_code ?? undefined,
  roundId: call.round === "" ? undefined : (call.round ?? undefined),
});

export function wallet(kit: ProviderKit, theirKey: KeyObject) {
  const { hooks } = kit;
  const shown = ({ balance, currency }: { balance: number; currency: string }) => ({
    currency,
    balance: toWire(balance, kit.money()),
  });

  function moneyOf({ amount, currency }: z.output<typeof betSchema>) {
    if (currency !== kit.money().currency) throw new Refused("WRONG_CURRENCY");
    return fromWire(amount, kit.money());
  }

  /** A round with no name goes by its bet's. One that never came to be needs no closing. */
  async function closeIfAsked(call: z.output<typeof step>, betId: string): Promise<void> {
    if (!call.round_closed) return;
    const { roundId = betId } = playOf(call);
    await hooks.close({ ...seatOf(call), roundId }).catch((error: unknown) => {
      if ((error as HookError).code !== "round_not_found") throw error;
    });
  }

  async function info(body: unknown) {
    const player = await kit.findPlayer(read(echoed, body).user);
    if (!player) throw new Refused("UNKNOWN");
    const registration_date = player.registeredAt.toISOString().slice(0, 10);
    return { country: player.country, registration_date };
  }

  const balance = async (body: unknown) => shown(await hooks.balance(seatOf(read(session, body))));

  async function bet(body: unknown) {
    const call = read(betSchema, body);
    const { amount, remainderPpm } = moneyOf(call);
    if (remainderPpm > 0 && !call.is_free) throw new Refused("WRONG_SYNTAX");
    const unstaked = call.is_supplier_promo ? "prize" : "feature";
    const stakeless = call.is_free ? "free" : amount === 0 ? unstaked : undefined;

    const { roundId = call.transaction_uuid, ...play } = playOf(call);
    const after = await hooks.bet({ ...play, roundId, amount, stakeless });
    if (stakeless !== "prize") await closeIfAsked(call, roundId);
    return shown(after);
  }

  // Calls can overtake each other, so a win or a rollback may find its round closed.
  async function win(body: unknown) {
    const call = read(winSchema, body);
    const play = playOf(call);
    const betTransactionId = call.reference_transaction_uuid ?? undefined;
    const after = await hooks.win({
      ...play,
      ...moneyOf(call),
      roundId: play.roundId ?? (betTransactionId ? undefined : play.transactionId),
      betTransactionId,
      stakeless: call.is_free ? "free" : call.is_supplier_promo ? "prize" : undefined,
      closesRound: call.round_closed === true || play.roundId === undefined,
      resettles: true,
    });
    return shown(after);
  }

  async function rollback(body: unknown) {
    const call = read(rollbackSchema, body);
    const betTransactionId = call.reference_transaction_uuid;
    const after = await hooks.rollback({ ...playOf(call), betTransactionId, resettles: true });
    await closeIfAsked(call, betTransactionId);
    return shown(after);
  }

  const handlers = new Map<string, (body: unknown) => Promise<object>>([
    ["user/info", info],
    ["user/balance", balance],
    ["transaction/bet", bet],
    ["transaction/win", win],
    ["transaction/rollback", rollback],
  ]);

  async function wordFor(error: unknown, user: string): Promise<string> {
    if (error instanceof Refused) return error.word;
    const { code, detail } = error as HookError;
    if (code !== "invalid_game_token" || !detail) return STATUSES[code] ?? "UNKNOWN";
    return (await kit.findPlayer(user))?.isLocked ? "USER_DISABLED" : "TOKEN_EXPIRED";
  }

  function isSigned({ headers, body }: Callback): boolean {
    const signature = Buffer.from(String(headers[SIGNATURE_HEADER] ?? ""), "base64");
    return verify("sha256", body, theirKey, signature);
  }

  return async (callback: Callback): Promise<CallbackReply> => {
    const handle = callback.method === "POST" && handlers.get(callback.path);
    if (!handle) return { status: 404 };
    const body = parse(callback.body);
    const echo = z.partial(echoed).safeParse(body).data;

    try {
      if (!isSigned(callback)) throw new Refused("INVALID_SIGNATURE");
      return { body: { ...echo, status: "RS_OK", ...(await handle(body)) } };
    } catch (error) {
      const { status = 500, code } = error as Partial<HookError>;
      // After a failure of ours the outcome is unknown, and Hub88 must repeat or roll back.
      if (!(error instanceof Refused) && status >= 500 && code !== "maintenance") throw error;
      const word = await wordFor(error, echo?.user ?? "");
      const funds = word === "NOT_ENOUGH_MONEY" && (await balance(body));
      return {
        body: { ...echo, status: `RS_ERROR_${word}`, ...funds },
        problem: MISMATCH.test(word) ? `${callback.path}: RS_ERROR_${word}` : undefined,
      };
    }
  };
}
