import { SOCKET_PATH, snapshotSchema } from "../../protocol/live/socket";
import { isRecord } from "../core/schema-walk";
import type { Exchange, Frame } from "./read-har";
import { type Happening, jsonOrNothing } from "./traffic";

/** Between the packets of one long-polling body. */
const SEPARATOR = "\x1e";

interface Connection {
  readonly page: string;
  readonly startMs: number;
  frames: Frame[];
}

export const isSocket = ({ url }: Exchange): boolean => url.pathname.endsWith(`${SOCKET_PATH}/`);

function framesOf(exchange: Exchange): readonly Frame[] {
  if (exchange.url.searchParams.get("transport") !== "polling") return exchange.frames;
  const isSent = exchange.method === "POST";
  const [body, dateMs] = isSent
    ? [exchange.sent(), exchange.startMs]
    : [exchange.received(), exchange.endMs];
  return (body?.split(SEPARATOR) ?? []).map((text) => ({ dateMs, isSent, text }));
}

/** A WebSocket is one exchange. Long-polling is many, which share the `sid` of their first. */
function connectionsOf(exchanges: readonly Exchange[]): Connection[] {
  const connections = new Map<unknown, Connection>();
  for (const exchange of exchanges) {
    const frames = framesOf(exchange);
    const opening = jsonOrNothing(/^0(\{.*)/.exec(frames[0]?.text ?? "")?.[1]);
    const sid =
      exchange.url.searchParams.get("sid") ?? (isRecord(opening) ? opening.sid : exchange);
    const connection = connections.get(sid) ?? { ...exchange, frames: [] };
    connections.set(sid, connection);
    for (const frame of frames) connection.frames.push(frame);
  }

  // A page that tries another socket has let go of the last, whatever the browser still receives.
  const givenUpMs = new Map<string, number>();
  for (const connection of [...connections.values()].reverse()) {
    const untilMs = givenUpMs.get(connection.page) ?? Infinity;
    connection.frames = connection.frames.filter(({ dateMs }) => dateMs <= untilMs);
    connection.frames.sort((one, other) => one.dateMs - other.dateMs);
    givenUpMs.set(connection.page, connection.startMs);
  }
  return [...connections.values()];
}

/** Socket.IO's packets: 40 connects, 42 is a message, and 44 refuses. */
function decoded({ dateMs, isSent, text }: Frame): Happening[] {
  const [type, body] = [text.slice(0, 2), jsonOrNothing(text.slice(2))];
  if (isSent) {
    const { epoch, seq } = type === "40" && isRecord(body) ? body : {};
    const { shape } = snapshotSchema;
    const isCursor = shape.epoch.safeParse(epoch).success && shape.seq.safeParse(seq).success;
    return isCursor
      ? [{ dateMs, kind: "resumed", cursor: { epoch: String(epoch), seq: Number(seq) } }]
      : [];
  }
  if (type === "44" && isRecord(body))
    return [{ dateMs, kind: "heard", signal: { kind: "refused", reason: String(body.message) } }];
  if (type !== "42" || !Array.isArray(body)) return [];
  const [name, payload] = body as unknown[];
  return [{ dateMs, kind: "heard", signal: { kind: "message", name: String(name), payload } }];
}

/**
 * What one socket at a time said. A capture does not tell when a socket closed, so that is put just
 * before the first sign of it: the next attempt to connect, or a call that was lost.
 */
export function socketTraffic(exchanges: readonly Exchange[]): Happening[] {
  const connections = connectionsOf(exchanges.filter(isSocket));
  const lostMs = exchanges.filter(({ status }) => status === "lost").map(({ startMs }) => startMs);
  let heardUntilMs = -Infinity;

  return connections.flatMap(({ startMs, frames }, index) => {
    // While another tab's socket is still speaking, this one would only repeat it.
    const fresh = frames.filter(({ dateMs }) => dateMs > heardUntilMs);
    if (fresh.length === 0 && startMs < heardUntilMs) return [];
    const lastMs = fresh.at(-1)?.dateMs ?? startMs;
    heardUntilMs = lastMs;

    const happenings = fresh.flatMap(decoded);
    const next = connections.find(
      (other, place) => place > index && (other.frames.at(-1)?.dateMs ?? other.startMs) > lastMs,
    );
    if (!next || next.startMs < lastMs) return happenings;
    const signMs = Math.min(next.startMs, lostMs.find((dateMs) => dateMs >= lastMs) ?? Infinity);
    return [...happenings, { dateMs: Math.max(lastMs, signMs - 1), kind: "closed" as const }];
  });
}
