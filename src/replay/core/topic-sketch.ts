import { isoDecimalsOf } from "../../protocol/money/currency";
import { type Topic, type TopicData, topicSchemas } from "../../protocol/live/topics";
import { fillIn, overlay } from "./fill-in";
import type { MockState } from "./mock-state";
import { check } from "./scenario-error";
import { isRecord } from "./schema-walk";

/** An image with nothing in it, for which the page shows its stand-in. */
const NO_PICTURE = "data:,";

function completeWinner(winner: unknown, index: number, { games }: MockState): unknown {
  const named = games.find(({ gameName }) => isRecord(winner) && gameName === winner.gameName);
  const { nodeId, iconUrl = NO_PICTURE } = named ?? games[index] ?? {};
  const names = { customerName: `pl***${index + 1}`, gameName: `Game ${index + 1}` };
  return overlay({ ...names, nodeId, iconUrl }, winner);
}

/** A sketch that names a currency alone means its ISO 4217 minor unit, and not the last one's. */
function completeStatus(sketch: unknown): unknown {
  if (!isRecord(sketch) || !isRecord(sketch.info)) return sketch;
  const { currency } = sketch.info;
  if (typeof currency !== "string") return sketch;
  return overlay({ info: { currencyDecimals: isoDecimalsOf(currency) } }, sketch);
}

/** A topic's next value: the sketch, over its last one. The winners may be given as a bare list. */
export function completeTopic<T extends Topic>(
  topic: T,
  sketch: unknown,
  state: MockState,
): TopicData<T> {
  const list: unknown = isRecord(sketch) ? sketch.list : sketch;
  const given =
    topic === "winners" && Array.isArray(list)
      ? { list: list.map((winner, index) => completeWinner(winner, index, state)) }
      : topic === "status"
        ? completeStatus(sketch)
        : sketch;
  const schema = topicSchemas[topic];
  const whole = fillIn(schema, overlay(state.topics[topic].data, given));
  return check(schema, whole, "data") as TopicData<T>;
}
