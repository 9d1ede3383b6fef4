import * as z from "zod/mini";
import type { Money, ProviderKit } from "../../providers/kit";

/** Xendit has looked at the request and said no, so nothing has happened. */
export class Declined extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    path: string,
  ) {
    super(`Xendit answered ${path} with ${status} ${code}`);
  }
}

export interface Sending {
  readonly body: object;
  readonly idempotencyKey?: string;
}

export type Ask = <T>(path: string, answer: z.ZodMiniType<T>, sending?: Sending) => Promise<T>;

/** Only a code of this form is repeated in a log, or to a member. */
export const errorCode = z.string().check(z.regex(/^[A-Z_]{1,60}$/));
const failure = z.object({ error_code: errorCode });

/** These say nothing about the request, or that an earlier one of its key got through. */
const isInconclusive = (status: number, code: string): boolean =>
  ![400, 404, 422].includes(status) || /DUPLICATE|IDEMPOTENCY|SERVER|TIMEOUT|UNKNOWN/.test(code);

export function connect(kit: ProviderKit, base: string, secretKey: string): Ask {
  const authorization = `Basic ${Buffer.from(`${secretKey}:`).toString("base64")}`;
  return async (path, answer, sending) => {
    const key = sending?.idempotencyKey;
    const { status, body } = await kit.request(base + path, {
      method: sending ? "POST" : "GET",
      headers: { authorization, ...(key && { "idempotency-key": key }) },
      body: sending && JSON.stringify(sending.body),
    });
    const where = path.replace(/\?.*/, "");
    if (status >= 300) {
      const code = failure.safeParse(body).data?.error_code ?? "UNKNOWN";
      const declined = new Declined(status, code, where);
      throw isInconclusive(status, code) ? new Error(declined.message) : declined;
    }
    const { data } = answer.safeParse(body);
    if (data === undefined) throw new Error(`Xendit's answer to ${where} has an unknown form`);
    return data;
  };
}

/** What a search finds, which Xendit gives as an array, in `data`, or as a 404. */
export async function search<T>(ask: Ask, path: string, item: z.ZodMiniType<T>): Promise<T[]> {
  const list = z.array(item);
  try {
    const found = await ask(path, z.union([list, z.object({ data: list })]));
    return Array.isArray(found) ? found : found.data;
  } catch (error) {
    if (error instanceof Declined && error.status === 404) return [];
    throw error;
  }
}

export const CURRENCY = "PHP";

export const isInPesos = ({ currency, currencyDecimals }: Money): boolean =>
  currency === CURRENCY && currencyDecimals === 2;

export const toPesos = (centavos: number): number => centavos / 100;

/** An amount in pesos, read as centavos. */
export const pesos = z.pipe(
  z.union([z.number().check(z.gte(0)), z.string().check(z.regex(/^\d+(\.\d+)?$/))]),
  z.transform((amount) => Math.round(Number(amount) * 100)),
);
