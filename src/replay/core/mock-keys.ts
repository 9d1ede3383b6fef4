import { type Call, callName, withoutPasswords } from "../../protocol/call";
import { refusal } from "../../protocol/errors";

/** One member's idempotency keys, and what each committed. */
export class MockKeys {
  private readonly used = new Map<string, { request: string; result: unknown }>();

  /** A repeat gets the first result, and another body under the same key is refused. */
  once(call: Call, key: string | undefined, input: object, work: () => unknown): unknown {
    if (key === undefined) throw refusal("idempotency_key_required");
    const [name, request] = [`${callName(call)} ${key}`, withoutPasswords(input)];
    const use = this.used.get(name) ?? { request, result: structuredClone(work()) };
    if (use.request !== request) throw refusal("idempotency_conflict");
    this.used.set(name, use);
    return use.result;
  }

  outcomeOf({ call, key }: { call: string; key: string }): { committed: boolean; result: unknown } {
    const use = this.used.get(`${call} ${key}`);
    return { committed: use !== undefined, result: use?.result };
  }
}
