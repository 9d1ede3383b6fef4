import type { FastifyRequest } from "fastify";
import type { Call } from "../../protocol/call";
import { BY_KEY } from "../../protocol/office/operator-calls";
import { refusal } from "../../protocol/errors";
import { isForAnyone } from "../../protocol/roles";
import type { Providers } from "../providers/provider";
import type { Services } from "../services";
import { isSameSecret } from "../tokens";
import { subscriberOf } from "./addresses";
import type { Doorkeeper, LoginState } from "./doorkeeper";

export interface Door {
  readonly providers: Providers;
  readonly doorkeeper: Doorkeeper;
}

export interface Admission {
  /** Whose idempotency keys and rate limit the call counts under. */
  readonly scope: string;
  /** The signed-in member, on a call that needs one. */
  readonly caller?: LoginState;
  /** The name that the log gives an operator. */
  readonly operator?: string;
}

export function bearerOf({ headers }: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
}

/** The operator whose key or login this is. */
export async function operatorOf(
  token: string,
  { db, installation }: Services,
  doorkeeper: Doorkeeper,
): Promise<Admission | undefined> {
  if (isSameSecret(token, installation.secrets.operatorKey))
    return { scope: "operator", operator: BY_KEY };
  const operator = await doorkeeper.findOperator(db, token);
  return operator === undefined ? undefined : { scope: `operator:${operator}`, operator };
}

/** Lets in only whom the call's declaration names. */
export async function admit(
  { access, feature, module, method, passive }: Call,
  request: FastifyRequest,
  rawBody: Buffer,
  services: Services,
  { providers, doorkeeper }: Door,
): Promise<Admission> {
  if (feature && !services.installation.settings.whitelabel[feature]) throw refusal("feature_off");
  if (module && !services.installation.settings.modules[module]) throw refusal("feature_off");
  const anonymous = { scope: `address:${subscriberOf(request.ip)}` };
  if (isForAnyone(access)) return anonymous;

  if (access.includes("provider")) {
    const { provider: name = "" } = request.params as { provider?: string };
    const provider = providers.get(name);
    if (!provider) throw refusal("no_such_call");
    if (!provider.isAuthentic(rawBody, request.headers)) throw refusal("invalid_signature");
    return { scope: `provider:${name}` };
  }

  const token = bearerOf(request);
  if (access.includes("operator")) {
    const admission = await operatorOf(token, services, doorkeeper);
    if (admission) return admission;
    throw refusal("unauthorized", "This call needs the operator key, or an operator's login.");
  }

  const caller = await doorkeeper.findCaller(services, token);
  if (!caller) {
    if (access.includes("visitor")) return anonymous;
    throw refusal("unauthorized");
  }
  if (access.includes(caller.role)) {
    if (method !== "GET" && !passive) await doorkeeper.admitAction(services.db, caller);
    return { scope: `member:${caller.memberId}`, caller };
  }
  throw refusal(
    caller.role === "trial" && access.includes("member") ? "real_account_required" : "forbidden",
  );
}
