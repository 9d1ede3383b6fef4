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
import { causesOf, changesOf } from "../../protocol/live/staleness";
import { topicCalls } from "../../protocol/live/topic-calls";
import type { OperatorRole } from "../../protocol/office/permissions";
import type { MemberRole } from "../../protocol/roles";
import { staleHint } from "../cluster/stale-hint";
import type { Services, Tx } from "../services";
import { type Browser, browserOf } from "./browser";
import type { LoginState, Oversee } from "./access-control";
import { Download } from "./download";
import { admit, type Door } from "./guard";
import { earlierResult, fingerprintOf, type KeyUse, onceFor } from "./idempotency";
import { allowance } from "./rate-limit";
import { readFields } from "./request-fields";
import { memberTurns, Turns } from "./turns";

export interface Incoming<C extends Call> {
  /** On the connections that the call's declaration gives it. */
  readonly services: Services;
  /** For work that goes on after the handler has returned. The handler itself runs in a turn. */
  readonly inTurn: <T>(step: () => T | Promise<T>) => Promise<T>;
  readonly input: RequestOf<C>;
  readonly caller: C["access"][number] extends MemberRole ? LoginState : LoginState | undefined;
  /** The operator's name and role, on an operator's call. */
  readonly operator: string | undefined;
  readonly role: OperatorRole | undefined;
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

/** What is served, by the call's name, for carrying out a request that was kept. */
export type Handlers = Map<string, { call: Call; handler: (incoming: Incoming<Call>) => unknown }>;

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

/** A page that moves on aborts its report, which then need not be read. */
function unlessAbandoned<T>({ method, socket }: FastifyRequest, step: () => T): T {
  if (method === "GET" && socket.destroyed)
    throw refusal("invalid_request", "The caller has gone.");
  return step();
}

/** A hung database or a long queue must not keep a caller waiting. The work itself may still commit. */
const DEADLINE_MS = 9_000;

/** `p-timeout` makes its error in advance, which would be a twentieth of a bet's work. */
function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(refusal("unavailable")), DEADLINE_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function createServe(
  app: FastifyInstance,
  services: Services,
  door: Door,
  writes: Turns,
  handlers: Handlers,
): Serve {
  const { db, config } = services;
  const [reads, heavyCalls] = [memberTurns(), new Turns(1, 30_000)];
  const crowdReads = new Turns(Math.ceil(config.poolSize / 3), 6_000);

  return <C extends Call>(call: C, handler: (incoming: Incoming<C>) => unknown) => {
    handlers.set(callName(call), { call, handler });
    const isAllowed = allowance(services, callName(call), call.rateLimit);
    const changes = changesOf(call);
    // Open pages read the books again and again, so all operators share one turn at them.
    const sharedTurn = causesOf(call).includes("books") ? "books" : undefined;
    const own = call.heavy ? services.inLane("reports") : services;
    const isTopic = Object.values<Call>(topicCalls).includes(call);

    /** Keeps one member, or one read that many make, from taking every connection. */
    async function takeTurn<T>(
      memberId: string | undefined,
      step: () => T | Promise<T>,
    ): Promise<T> {
      // A topic is read once at a time in any case.
      if (isTopic) return step();
      if (call.method !== "GET") return memberId ? writes.take(memberId, step) : step();
      return memberId ? reads.take(memberId, step) : crowdReads.take(call.path, step);
    }

    async function answer(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      // Bodies stay raw until the caller is known, since a provider signs the very bytes.
      const rawBody = (request.body as Buffer | undefined) ?? NO_BODY;
      const { scope, caller, operator, role } = await admit(call, request, rawBody, services, door);
      if (!(await isAllowed(scope))) throw refusal("too_many_requests");
      const fields = readFields(call, request, rawBody, services.vault);
      const input = readInput(call, request, fields);
      await door.accessControl.checkProof(services, call, fields);

      const use: KeyUse | undefined = call.keyed && {
        caller: scope,
        call: callName(call),
        key: readKey(request),
        fingerprint: fingerprintOf(input),
      };
      const earlier = use && (await earlierResult(db, use));
      if (earlier) return earlier.result;

      const origin = config.publicUrl ?? `${request.protocol}://${request.host}`;
      // An operator's write takes the turn of the member whom it names.
      const { memberId = caller?.memberId }: { memberId?: string } = operator ? input : {};
      const inTurn: Incoming<C>["inTurn"] = (step) =>
        call.heavy
          ? heavyCalls.take(sharedTurn ?? scope, () => unlessAbandoned(request, step))
          : takeTurn(memberId, step);
      const work = (oversee: Oversee = (tx, write) => write(tx)): unknown =>
        handler({
          services: own,
          inTurn,
          input,
          request,
          operator,
          role,
          scope,
          caller: caller as Incoming<C>["caller"],
          browser: browserOf(request, reply, origin),
          origin,
          commit: (write) =>
            own.transact((tx) =>
              use ? onceFor(tx, use, () => oversee(tx, write)) : oversee(tx, write),
            ),
        });
      const isLogged =
        operator !== undefined && (call.method === "GET" ? call.personal : !call.passive);
      const result = await (isLogged
        ? door.accessControl.asOperator(
            services,
            { operator, address: request.ip, call, input, use },
            (oversee) => inTurn(() => work(oversee)),
          )
        : inTurn(work));
      if (changes.length > 0)
        services.wakeups.send(
          new Set(changes.map((subject) => staleHint(subject, memberId ?? ""))),
        );
      return result;
    }

    app.route({
      method: call.method,
      url: call.path,
      bodyLimit: call.maxBodyBytes,
      async handler(request, reply): Promise<Reply | FastifyReply> {
        void reply.header("Cache-Control", "no-store");
        const answering = answer(request, reply);
        const value = await (call.heavy ? answering : inTime(answering));
        return value instanceof Download ? value.send(reply) : { success: true, value };
      },
    });
  };
}
