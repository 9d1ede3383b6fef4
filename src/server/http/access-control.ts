import type { Call } from "../../protocol/call";
import type { MemberInfo } from "../../protocol/accounts/member-calls";
import type { LanguageCode } from "../../protocol/language/languages";
import type { OperatorRole } from "../../protocol/office/permissions";
import type { MemberRole } from "../../protocol/roles";
import type { Db } from "../db/schema";
import type { Services, Tx } from "../services";
import type { KeyUse } from "./idempotency";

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

export interface OperatorLogin {
  readonly name: string;
  readonly role: OperatorRole;
  readonly isLocked: boolean;
}

/** Does an action's writing, within its transaction. */
export type Oversee = <T>(tx: Tx, write: (tx: Tx) => Promise<T>) => Promise<T>;

export interface OperatorAction {
  readonly operator: string;
  readonly address: string;
  readonly call: Call;
  readonly input: object;
  readonly use?: KeyUse | undefined;
}

/** What calls and sockets need to know of who is asking. `app.ts` fills it in from the modules. */
export interface AccessControl {
  readonly findCaller: (services: Services, token: string) => Promise<LoginState | undefined>;
  /** Refuses a login that may not change anything now. */
  readonly admitAction: (db: Db, login: LoginState) => Promise<void>;
  readonly endedLogins: (db: Db, loginIds: readonly string[]) => Promise<string[]>;
  readonly checkProof: (services: Services, call: Call, fields: object) => Promise<void>;
  /** With `isActive`, a login that is not locked counts as used now. */
  readonly findOperator: (
    services: Services,
    token: string,
    isActive: boolean,
  ) => Promise<OperatorLogin | undefined>;
  readonly asOperator: <T>(
    services: Services,
    action: OperatorAction,
    work: (oversee: Oversee) => T | Promise<T>,
  ) => Promise<T>;
}
