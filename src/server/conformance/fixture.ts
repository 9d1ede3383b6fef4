import { randomUUID } from "node:crypto";
import { login } from "../../protocol/accounts/session-calls";
import {
  addressCall,
  type Call,
  type InputOf,
  type Reply,
  type ResponseOf,
} from "../../protocol/call";
import { CallError } from "../../protocol/errors";
import { adjustBalance, createMember } from "../../protocol/office/ops-calls";
import { readWallet } from "../ledger/snapshot";
import type { RunningServer } from "../start";
import { newToken } from "../tokens";
import type { Counterpart, Message } from "./counterpart";

export const PAYMENT_PASSWORD = "135790";

export interface Member {
  readonly id: string;
  readonly token: string;
  readonly balance: () => Promise<number>;
}

/** A check throws if it does not hold. */
export type Checks = Record<string, () => Promise<void> | void>;

export function same(what: string, found: unknown, expected: unknown): void {
  const [is, ought] = [JSON.stringify(found), JSON.stringify(expected)];
  if (is !== ought) throw new Error(`${what}: ${is}, where ${ought} was expected`);
}

/** A server with the module in it, as the operator, a member and the provider reach it. */
export class Fixture {
  constructor(
    readonly server: RunningServer,
    readonly name: string,
    private readonly counterpart: Counterpart,
  ) {}

  /** As the operator, unless a member is given. */
  async call<C extends Call>(call: C, input: InputOf<C>, member?: Member): Promise<ResponseOf<C>> {
    const { path, fields } = addressCall(call, input);
    const token = member?.token ?? this.server.context.installation.secrets.operatorKey;
    const response = await this.server.http.inject({
      method: call.method,
      url: path,
      payload: call.method === "GET" ? undefined : fields,
      headers: { authorization: `Bearer ${token}`, "idempotency-key": randomUUID() },
    });
    const reply = response.json<Reply>();
    if (!reply.success) throw new CallError(reply.errorCode, response.statusCode, reply.message);
    return reply.value as ResponseOf<C>;
  }

  /** Sends a message as the provider, and says whether it was accepted. */
  async send(message: Message | Promise<Message>): Promise<boolean> {
    const { path, headers, body } = await message;
    const { isAccepted = ({ status }) => status < 300 } = this.counterpart;
    const reply = await this.server.http.inject({
      method: "POST",
      url: `/hooks/providers/${this.name}/${path}`,
      headers: { "content-type": "application/json", ...headers },
      payload: body,
    });
    return isAccepted({ status: reply.statusCode, body: reply.body });
  }

  /** Sends it five times at once, and says whether each was accepted. */
  async repeat(message: Message | Promise<Message>): Promise<boolean> {
    const answers = await Promise.all(Array.from({ length: 5 }, () => this.send(message)));
    return answers.every(Boolean);
  }

  async member(amount = 0): Promise<Member> {
    const account = { username: `m${randomUUID().slice(0, 8)}`, password: newToken() };
    const { id } = await this.call(createMember, {
      ...account,
      type: 0,
      paymentPassword: PAYMENT_PASSWORD,
    });
    if (amount > 0) await this.call(adjustBalance, { memberId: id, amount, reason: "Conformance" });
    const { token } = await this.call(login, { ...account, type: "username" });
    const balance = async () => (await readWallet(this.server.context.db, id)).balance;
    return { id, token, balance };
  }
}
