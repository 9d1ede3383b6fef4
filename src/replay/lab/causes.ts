import type { NoticeBoard } from "../../../streams/feeds/notice-board";
import { PAINT_INTERVAL_MS } from "../../../streams/operators/paint-gate";
import { carriedBy } from "../../protocol/events";
import { topicCalls } from "../../protocol/live/topic-calls";
import type { Topic } from "../../protocol/live/topics";
import { withType } from "../../stores/state";
import { isRecord } from "../core/schema-walk";
import type { Mark } from "./trace";

const MAX_CHANGES = 40;
/** A field by which a poll's reply is known for that store's. */
const TELLTALES = { wallet: "balance", badges: "messages" };

/** One field of a store, by the path that an `expect` would use. */
export interface Change {
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

function differences(path: string, before: unknown, after: unknown): Change[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (isRecord(before) && isRecord(after))
    return Object.keys(after).flatMap((key) =>
      differences(`${path}.${key}`, before[key], after[key]),
    );
  if (!Array.isArray(before) || !Array.isArray(after)) return [{ path, before, after }];

  // A new item moves the others along, which is no news.
  const known = new Set(before.map((item) => JSON.stringify(item)));
  const added = after.flatMap((item: unknown, index) =>
    known.has(JSON.stringify(item))
      ? []
      : { path: `${path}.${index}`, before: undefined, after: item },
  );
  return [...differences(`${path}.length`, before.length, after.length), ...added];
}

export function changesIn({ label, before, payload }: Mark): Change[] {
  const asExpected = (value: unknown) =>
    label === "notices" ? (value as NoticeBoard).history.map(withType) : value;
  return differences(label, asExpected(before), asExpected(payload)).slice(0, MAX_CHANGES);
}

/** Whether this frame or reply brought the very value that a store then took. */
function brought({ label, payload }: Mark, { label: store, payload: value }: Mark): boolean {
  if (!isRecord(payload) || !isRecord(value)) return false;
  const events = Array.isArray(payload.events) ? payload.events.filter(isRecord) : [];

  if (store === "wallet" || store === "badges") {
    const own = TELLTALES[store] in payload ? payload : payload[store];
    const given = carriedBy(events)[store] ?? own;
    return isRecord(given) && given.version === value.version;
  }
  if (store in topicCalls) {
    const isOfTopic = payload.topic === store || label.includes(topicCalls[store as Topic].path);
    return isOfTopic && payload.version === value.version;
  }
  if (store === "chat") return "lines" in payload;
  const isFedByLog = ["notices", "salary", "contracts"].includes(store);
  return isFedByLog && (events.length > 0 || store in payload);
}

/** A change that did not come during a delivery has waited at the paint gate. */
export function causeOf(change: Mark, marks: readonly Mark[]): Mark | undefined {
  if (change.during) return change.during;
  const candidates = marks.filter(
    (mark) =>
      mark.lane !== "stores" &&
      mark.id < change.id &&
      mark.atMs >= change.atMs - PAINT_INTERVAL_MS &&
      brought(mark, change),
  );
  return isRecord(change.payload) && "version" in change.payload
    ? candidates[0]
    : candidates.at(-1);
}

export function changesCausedBy(cause: Mark, marks: readonly Mark[]): Change[] {
  const near = marks.filter(({ atMs }) => Math.abs(atMs - cause.atMs) <= PAINT_INTERVAL_MS);
  return near
    .filter((mark) => mark.lane === "stores" && causeOf(mark, near) === cause)
    .flatMap(changesIn);
}
