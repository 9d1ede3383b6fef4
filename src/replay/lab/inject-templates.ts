import type { EventType } from "../../protocol/events";
import { type Topic, topicSchemas } from "../../protocol/live/topics";
import { EVENT_TYPES } from "../core/event-sketch";

/** One thing that can be injected: a sample to edit, and the line that it makes. */
export interface Template {
  readonly name: string;
  readonly sample: object;
  readonly toLine: (data: unknown) => object;
}

/** An event with no sample here is offered all the same, with every field left to the mock server. */
const SAMPLES: Partial<Record<EventType | Topic, object>> = {
  "deposit.credited": { amount: 500_00 },
  "deposit.failed": { amount: 500_00 },
  "withdrawal.updated": { amount: 100_00, status: "approved" },
  "wallet.changed": { reason: "win", amount: 25_00 },
  "message.received": { title: "Hello" },
  "badges.changed": { badges: { rewards: 1 } },
  "contract.requested": { kind: "realtime" },
  "contract.updated": { status: "accepted" },
  "salary.settled": { kind: "realtime", amount: 100_00 },
  winners: { list: [{ winAmount: 12_500_00 }] },
  status: { maintenance: true },
  team: { size: 12 },
};

export const ANY_LINE: Template = {
  name: "",
  sample: { reply: { path: "/wps/v2/wallets/balance", status: 500 } },
  toLine: (line) => Object(line) as object,
};

export const TEMPLATES: readonly Template[] = [
  ...EVENT_TYPES.map((type) => ({
    name: type,
    sample: SAMPLES[type] ?? {},
    toLine: (data: unknown) => ({
      event: Array.isArray(data)
        ? data.map((one: unknown) => ({ type, data: one }))
        : { type, data },
    }),
  })),
  ...(Object.keys(topicSchemas) as Topic[]).map((topic) => ({
    name: `latest: ${topic}`,
    sample: SAMPLES[topic] ?? {},
    toLine: (data: unknown) => ({ latest: { topic, data } }),
  })),
  ANY_LINE,
];
