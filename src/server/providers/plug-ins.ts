import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { FastifyInstance } from "fastify";
import { describeIssues } from "../../protocol/errors";
import type { Services } from "../services";
import { newWebhookSecret } from "../tokens";
import { serveCallbacks } from "./callbacks";
import { Health } from "./health";
import { hookSender } from "./hook-sender";
import type { ProviderFactory, ProviderModule, Sender } from "./kit";
import { makeKit } from "./make-kit";
import { ANSWERS, moduleSchema } from "./module-schema";
import type { Provider } from "./provider";
import { signedWith } from "./signatures";
import { Supervisor, WORK_WITHIN_MS } from "./supervisor";

export async function importFactory(path: string): Promise<ProviderFactory> {
  const module = (await import(/* @vite-ignore */ pathToFileURL(resolve(path)).href)) as {
    default?: unknown;
  };
  if (typeof module.default !== "function")
    throw new Error("Its default export must be a function");
  return module.default as ProviderFactory;
}

function supervise(module: ProviderModule, supervisor: Supervisor): Omit<Provider, "isAuthentic"> {
  const { title, frameOrigins, payouts, refunds, jobs = {} } = module;
  const watch = supervisor.watch.bind(supervisor);
  const sender = <Order>(activity: string, { send, find }: Sender<Order>): Sender<Order> => ({
    send: watch(activity, ANSWERS.sent, send),
    find: watch(activity, ANSWERS.found, find),
  });
  const slow = WORK_WITHIN_MS;

  return {
    title,
    frameOrigins,
    health: supervisor.health,
    paymentUrl: watch("paymentUrl", ANSWERS.page, module.paymentUrl),
    checkDeposit: watch("checkDeposit", ANSWERS.payments, module.checkDeposit),
    payouts: payouts && {
      ...sender("payouts", payouts),
      accepts(payout) {
        try {
          // Strictly true: a promise would accept every account.
          return (payouts.accepts(payout) as unknown) === true;
        } catch (error) {
          supervisor.noteFailure("payouts", error);
          return false;
        }
      },
    },
    refunds: refunds && sender("refunds", refunds),
    gameUrl: watch("gameUrl", ANSWERS.page, module.gameUrl),
    trialUrl: watch("trialUrl", ANSWERS.page, module.trialUrl),
    replayUrl: watch("replayUrl", ANSWERS.page, module.replayUrl),
    listGames: watch("listGames", ANSWERS.games, module.listGames, slow),
    listTransactions: watch(
      "listTransactions",
      ANSWERS.transactions,
      module.listTransactions,
      slow,
    ),
    checkIdentity: watch("checkIdentity", ANSWERS.verdict, module.checkIdentity),
    jobs: Object.fromEntries(
      Object.entries(jobs).map(([name, { everyMs, run }]) => [
        name,
        { everyMs, run: watch(`job:${name}`, ANSWERS.anything, run, slow) },
      ]),
    ),
  };
}

/** Gives a module its kit, and serves its callbacks. It throws if the module cannot be used. */
export async function plugIn(
  app: FastifyInstance,
  services: Services,
  name: string,
  factory: ProviderFactory,
): Promise<Provider> {
  const ownSecret = newWebhookSecret();
  const isOwn = signedWith(ownSecret);
  const kit = makeKit(services.inLane("bets"), name, hookSender(app, name, ownSecret));
  const module = await factory(kit);
  const { error } = moduleSchema.safeParse(module);
  if (error) throw new Error(describeIssues(error.issues));

  const supervisor = new Supervisor(kit, new Health(name, services.clock));
  if (module.receive) serveCallbacks(app, name, module.receive, supervisor);
  return {
    ...supervise(module, supervisor),
    // Strictly true: a promise from a check that was written as async would let anyone in.
    isAuthentic: (...hook) => isOwn(...hook) || module.isAuthentic?.(...hook) === true,
  };
}
