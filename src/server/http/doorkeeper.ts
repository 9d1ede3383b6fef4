import type { Call } from "../../protocol/call";
import type { MemberInfo } from "../../protocol/accounts/session-calls";
import type { LanguageCode } from "../../protocol/language/languages";
import type { MemberRole } from "../../protocol/roles";
import type { Db } from "../db/schema";
import type { Services } from "../services";

/** A signed-in member, and the login that they came by. */
export interface Caller {
  readonly memberId: string;
  readonly loginId: string;
  readonly role: MemberRole;
}

/** Where a login stands, as of the call that it is making. */
export interface LoginState extends Caller {
  readonly language: LanguageCode;
  readonly owes: MemberInfo["owes"];
  readonly idleMs: number;
  /** 0 when it is locked. */
  readonly locksInMs: number;
}

export interface OperatorAction {
  readonly operator: string;
  readonly address: string;
  readonly call: Call;
  readonly input: object;
}

/** What calls and sockets need to know of who is asking. `app.ts` fills it in from the modules. */
export interface Doorkeeper {
  readonly findCaller: (services: Services, token: string) => Promise<LoginState | undefined>;
  /** Refuses a login that may not change anything now. */
  readonly admitAction: (db: Db, login: LoginState) => Promise<void>;
  readonly endedLogins: (db: Db, loginIds: readonly string[]) => Promise<string[]>;
  readonly checkProof: (services: Services, call: Call, fields: object) => Promise<void>;
  /** The name of the operator whose login this is. */
  readonly findOperator: (db: Db, token: string) => Promise<string | undefined>;
  readonly asOperator: <T>(
    services: Services,
    action: OperatorAction,
    work: () => T | Promise<T>,
  ) => Promise<T>;
}
