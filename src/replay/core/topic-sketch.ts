import { type Topic, type TopicData, topicSchemas } from "../../protocol/topics";
import { fillIn, overlay } from "./fill-in";
import { check } from "./scenario-error";
import { isRecord } from "./schema-walk";

function nameWinner(winner: unknown, index: number): unknown {
  return overlay({ customerName: `pl***${index + 1}`, gameName: `Game ${index + 1}` }, winner);
}

/** A topic's next value: the sketch, over its last one. The winners may be given as a bare list. */
export function completeTopic<T extends Topic>(
  topic: T,
  last: TopicData<T>,
  sketch: unknown,
): TopicData<T> {
  const list: unknown = isRecord(sketch) ? sketch.list : sketch;
  const given =
    topic === "winners" && Array.isArray(list) ? { list: list.map(nameWinner) } : sketch;
  const schema = topicSchemas[topic];
  return check(schema, fillIn(schema, overlay(last, given)), "data") as TopicData<T>;
}
