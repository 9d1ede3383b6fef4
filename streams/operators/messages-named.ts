import { mergeMap, type OperatorFunction } from "rxjs";
import { type MessageName, type MessageOf, socketMessages } from "../../src/protocol/live/socket";
import type { Report, SocketSignal } from "../ports";

/** The checked payloads of one socket message. A malformed one is reported and stepped over. */
export function messagesNamed<Name extends MessageName>(
  name: Name,
  report: Report,
): OperatorFunction<SocketSignal | { kind: "closed" }, MessageOf<Name>> {
  return mergeMap((signal) => {
    if (signal.kind !== "message" || signal.name !== name) return [];
    const parsed = socketMessages[name].safeParse(signal.payload);
    if (parsed.success) return [parsed.data as MessageOf<Name>];
    report(`Malformed "${name}" message`, signal.payload);
    return [];
  });
}
