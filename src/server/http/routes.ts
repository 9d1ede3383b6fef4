import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import {
  type Call,
  callName,
  type Reply,
  type RequestOf,
  type ResponseOf,
} from "../../protocol/call";
import { describeIssues, refusal } from "../../protocol/errors";
import { idempotencyKey } from "../../protocol/fields";
import type { MemberRole } from "../../protocol/roles";
import { act } from "../modules/operators/act";
import { checkProof } from "../modules/security/bot-check";
import type { LoginState } from "../modules/session/logins";
import type { Providers } from "../providers/provider";
import type { Services, Tx } from "../services";
import { type Browser, browserOf } from "./browser";
import { Download } from "./download";
import { admit } from "./guard";
import { earlierResult, fingerprintOf, type KeyUse, onceFor } from "./idempotency";
import { allowance } from "./rate-limit";
import { readFields } from "./request-fields";

export interface Incoming<C extends Call> {
  readonly input: RequestOf<C>;
  readonly caller: C["access"][number] extends MemberRole ? LoginState : LoginState | undefined;
  /** The operator's name, on an operator's call. */
  readonly operator: string | undefined;
  /** Whose idempotency keys the call counts under. */
  readonly scope: string;
  readonly browser: Browser;
  readonly request: FastifyRequest;
  /** Where this server is reached, for links in the answer. */
  readonly origin: string;
  /** Runs the call's transaction. On a keyed call it does so once per key. */
  readonly commit: (work: (tx: Tx) => Promise<ResponseOf<C>>) => Promise<ResponseOf<C>>;
}

/** Serves a declared call. Guard, limits, validation and idempotency follow from the declaration. */
export type Serve = <C extends Call>(
  call: C,
  handler: (incoming: Incoming<C>) => ResponseOf<C> | Download | Promise<ResponseOf<C> | Download>,
) => void;

const NO_BODY = Buffer.alloc(0);
const inEnglish = { error: en().localeError };

function readInput<C extends Call>(call: C, request: FastifyRequest, fields: object): RequestOf<C> {
  const parsed = z.safeParse(call.request, { ...fields, ...(request.params as object) }, inEnglish);
  if (!parsed.success) throw refusal("invalid_request", describeIssues(parsed.error.issues));
  return parsed.data as RequestOf<C>;
}

function readKey({ headers }: FastifyRequest): string {
  if (!headers["idempotency-key"]) throw refusal("idempotency_key_required");
  const parsed = idempotencyKey.safeParse(headers["idempotency-key"]);
  if (parsed.success) return parsed.data;
  throw refusal("invalid_request", `Idempotency-Key: ${describeIssues(parsed.error.issues)}`);
}

export function createServe(app: FastifyInstance, services: Services, providers: Providers): Serve {
  const { db, config, transact } = services;

  return <C extends Call>(call: C, handler: (incoming: Incoming<C>) => unknown) => {
    const isAllowed = allowance(services, callName(call), call.rateLimit);

    async function answer(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      // Bodies stay raw until the caller is known, since a provider signs the very bytes.
      const rawBody = (request.body as Buffer | undefined) ?? NO_BODY;
      const { scope, caller, operator } = await admit(call, request, rawBody, services, providers);
      if (!(await isAllowed(scope))) throw refusal("too_many_requests");
      const fields = readFields(call, request, rawBody, services.installation);
      const input = readInput(call, request, fields);
      await checkProof(services, call, fields);

      const use: KeyUse | undefined = call.keyed && {
        caller: scope,
        call: callName(call),
        key: readKey(request),
        fingerprint: fingerprintOf(input),
      };
      const earlier = use && (await earlierResult(db, use));
      if (earlier) return earlier.result;

      const origin = config.publicUrl ?? `${request.protocol}://${request.host}`;
      const work = (): unknown =>
        handler({
          input,
          request,
          operator,
          scope,
          caller: caller as Incoming<C>["caller"],
          browser: browserOf(request, reply, origin),
          origin,
          commit: (write) => transact((tx) => (use ? onceFor(tx, use, write) : write(tx))),
        });
      if (operator === undefined || call.method === "GET" || call.passive) return work();
      return act(services, { operator, address: request.ip, call, input }, work);
    }

    app.route({
      method: call.method,
      url: call.path,
      bodyLimit: call.maxBodyBytes,
      async handler(request, reply): Promise<Reply | FastifyReply> {
        void reply.header("Cache-Control", "no-store");
        const value = await answer(request, reply);
        return value instanceof Download ? value.send(reply) : { success: true, value };
      },
    });
  };
}
