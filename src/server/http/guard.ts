import type { FastifyRequest } from "fastify";
import type { Call } from "../../protocol/call";
import { BY_KEY } from "../../protocol/office/operator-calls";
import { may, type OperatorRole } from "../../protocol/office/permissions";
import { refusal } from "../../protocol/errors";
import { isForAnyone } from "../../protocol/roles";
import type { Providers } from "../providers/provider";
import type { Services } from "../services";
import { isSameSecret } from "../tokens";
import { subscriberOf } from "./addresses";
import type { AccessControl, LoginState, OperatorLogin } from "./access-control";

export interface Door {
  readonly providers: Providers;
  readonly accessControl: AccessControl;
}

export interface Admission {
  /** Whose idempotency keys and rate limit the call counts under. */
  readonly scope: string;
  /** The signed-in member, on a call that needs one. */
  readonly caller?: LoginState;
  /** The name that the log gives an operator. */
  readonly operator?: string;
  readonly role?: OperatorRole;
}

export function bearerOf({ headers }: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
}

/** The operator whose key or login this is. */
export async function operatorOf(
  token: string,
  services: Services,
  accessControl: AccessControl,
  isActive = false,
): Promise<OperatorLogin | undefined> {
  if (isSameSecret(token, services.installation.secrets.operatorKey))
    return { name: BY_KEY, role: "owner", isLocked: false };
  return accessControl.findOperator(services, token, isActive);
}

/** Lets in only whom the call's declaration names. */
export async function admit(
  { access, permission, whileLocked, feature, module, method, passive }: Call,
  request: FastifyRequest,
  rawBody: Buffer,
  services: Services,
  { providers, accessControl }: Door,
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
    const login = await operatorOf(token, services, accessControl, method !== "GET");
    if (!login)
      throw refusal("unauthorized", "This call needs the operator key, or an operator's login.");
    const { name, role, isLocked } = login;
    if (isLocked && !whileLocked) throw refusal("operator_locked");
    if (!may(role, permission))
      throw refusal("forbidden", `The role ${role} may not make this call.`);
    return { scope: name === BY_KEY ? "operator" : `operator:${name}`, operator: name, role };
  }

  const caller = await accessControl.findCaller(services, token);
  if (!caller) {
    if (access.includes("visitor")) return anonymous;
    throw refusal("unauthorized");
  }
  if (access.includes(caller.role)) {
    if (method !== "GET" && !passive) await accessControl.admitAction(services.db, caller);
    return { scope: `member:${caller.memberId}`, caller };
  }
  throw refusal(
    caller.role === "trial" && access.includes("member") ? "real_account_required" : "forbidden",
  );
}
