import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { FastifyInstance } from "fastify";
import pTimeout from "p-timeout";
import * as z from "zod/mini";
import * as hooks from "../../protocol/providers/calls";
import { describeIssues, refusal } from "../../protocol/errors";
import { StartupError } from "../startup-error";
import { newWebhookSecret } from "../tokens";
import { hookSender } from "./hook-sender";
import type { Callback, CallbackReply, Provider, ProviderKit } from "./provider";
import { signedWith } from "./signatures";

const ANSWER_WITHIN_MS = 8_000;

type Asking<Question> = (question: Question) => unknown;
const method = <Question>() =>
  z.optional(
    z.custom<Asking<Question>>((value) => typeof value === "function", "must be a function"),
  );

const plugInSchema = z.strictObject(
  {
    isAuthentic: z.optional(
      z.custom<(...hook: Parameters<Provider["isAuthentic"]>) => unknown>(
        (value) => typeof value === "function",
        "must be a function",
      ),
    ),
    paymentUrl: method<object>(),
    gameUrl: method<object>(),
    trialUrl: method<object>(),
    receive: method<Callback>(),
    frameOrigins: z.optional(
      z.array(z.string().check(z.regex(/^https?:\/\/[\w.:*-]+$/, "must be an origin"))),
    ),
  },
  "must be an object of isAuthentic, paymentUrl, gameUrl, trialUrl, receive and frameOrigins",
);
const pageAddress = z.url({ protocol: /^https?$/ });

const inTime = (answer: unknown): Promise<unknown> =>
  pTimeout(Promise.resolve(answer), {
    milliseconds: ANSWER_WITHIN_MS,
    message: refusal("unavailable", "The provider's module did not answer in 8 s."),
  });

async function load(name: string, path: string, kit: ProviderKit) {
  try {
    const module = (await import(/* @vite-ignore */ pathToFileURL(resolve(path)).href)) as {
      default?: unknown;
    };
    if (typeof module.default !== "function")
      throw new Error("Its default export must be a function");
    const parsed = plugInSchema.safeParse(await (module.default as Asking<ProviderKit>)(kit));
    if (!parsed.success) throw new Error(describeIssues(parsed.error.issues));
    return parsed.data;
  } catch (error) {
    throw new StartupError(`PROVIDERS: ${name} cannot be loaded from ${path}`, error);
  }
}

/** Hands the module every request under its path, with the body's bytes, whatever their type. */
function serveCallbacks(app: FastifyInstance, name: string, receive: Asking<Callback>): void {
  void app.register((scope, _options, registered) => {
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) =>
      done(null, body),
    );
    scope.all<{ Params: { "*": string } }>(`/hooks/providers/${name}/*`, async (request, reply) => {
      const { method, headers, params, ip, url } = request;
      const { status = 200, ...answer } = (await inTime(
        receive({
          method,
          path: params["*"],
          query: new URL(url, "http://localhost").searchParams,
          headers,
          body: (request.body as Buffer | undefined) ?? Buffer.alloc(0),
          ip,
        }),
      )) as CallbackReply;
      return reply
        .status(status)
        .header("Cache-Control", "no-store")
        .headers(answer.headers ?? {})
        .send(answer.body);
    });
    registered();
  });
}

/** Loads an operator's own provider. It moves money only through the hooks, as any outsider does. */
export async function plugIn(app: FastifyInstance, name: string, path: string): Promise<Provider> {
  const ownSecret = newWebhookSecret();
  const isOwn = signedWith(ownSecret);
  const send = hookSender(app, name, ownSecret);
  const log = app.log.child({ provider: name });

  const { isAuthentic, paymentUrl, gameUrl, trialUrl, receive, frameOrigins } = await load(
    name,
    path,
    {
      log,
      signedWith,
      hooks: {
        payment: (input) => send(hooks.reportPayment, input),
        balance: (input) => send(hooks.vendorBalance, input),
        bet: (input) => send(hooks.vendorBet, input),
        win: (input) => send(hooks.vendorWin, input),
        rollback: (input) => send(hooks.vendorRollback, input),
      },
    },
  );
  if (receive) serveCallbacks(app, name, receive);

  const forPage = (ask: Asking<object> | undefined) =>
    ask &&
    (async (question: object): Promise<string> => {
      try {
        return pageAddress.parse(await inTime(ask(question)));
      } catch (err) {
        log.error({ err }, "A provider gave no page");
        throw refusal("unavailable", "The provider did not answer. Try again shortly.");
      }
    });

  return {
    // Strictly true: a promise from a check that was written as async would let anyone in.
    isAuthentic: (...hook) => isOwn(...hook) || isAuthentic?.(...hook) === true,
    paymentUrl: forPage(paymentUrl),
    gameUrl: forPage(gameUrl),
    trialUrl: forPage(trialUrl),
    frameOrigins,
  };
}
