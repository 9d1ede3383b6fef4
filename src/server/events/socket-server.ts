import type { FastifyInstance } from "fastify";
import { type DefaultEventsMap, Server } from "socket.io";
import * as z from "zod/mini";
import { count, id } from "../../protocol/fields";
import { type Cursor, HEARTBEAT_MS, SOCKET_PATH, UNAUTHORIZED } from "../../protocol/live/socket";
import type { Caller } from "../http/access-control";
import { operatorOf } from "../http/guard";
import { corsFor } from "../http/http-server";
import type { Services } from "../services";
import type { Hub } from "./hub";
import { peerOf } from "./peer";
import { guardRegion } from "./region-guard";
import { limitSockets } from "./socket-limits";

/** A client sends nothing but its handshake. */
const MAX_MESSAGE_BYTES = 4_096;
const HANDSHAKE_TIMEOUT_MS = 10_000;

const cursorSchema = z.object({ epoch: id, seq: count });

/** A cursor that cannot be read belongs to no epoch, and so gets a `resync`. */
function cursorOf(auth: Record<string, unknown>): Cursor | undefined {
  if (auth.epoch === undefined || auth.epoch === null) return undefined;
  return cursorSchema.safeParse(auth).data ?? { epoch: "", seq: 0 };
}

interface Identity {
  caller?: Caller;
  /** An operator's token. */
  operator?: string;
}

async function identify(
  { token, operator }: Record<string, unknown>,
  services: Services,
  { accessControl }: Hub,
): Promise<Identity> {
  const given = token ?? operator;
  if (given === undefined || given === null) return {};

  const secret = typeof given === "string" ? given : "";
  const finding: Promise<Identity | undefined> =
    given === token
      ? accessControl.findCaller(services, secret).then((caller) => caller && { caller })
      : operatorOf(secret, services, accessControl).then((found) => found && { operator: secret });
  const identity = await finding.catch((err: unknown) => {
    services.log.warn({ err }, "A socket's login could not be checked");
    throw new Error("unavailable");
  });
  if (!identity) throw new Error(UNAUTHORIZED);
  return identity;
}

/** Serves Socket.IO on the app's own port, and sweeps every 10 s. */
export function serveSockets(app: FastifyInstance, services: Services, hub: Hub): Server {
  const io = new Server<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, Identity>(
    app.server,
    {
      path: SOCKET_PATH,
      serveClient: false,
      cors: corsFor(services.config),
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      connectTimeout: HANDSHAKE_TIMEOUT_MS,
    },
  );

  limitSockets(io, services);
  guardRegion(io, services);
  io.use((socket, next) => {
    identify(socket.handshake.auth, services, hub).then((identity) => {
      socket.data = identity;
      next();
    }, next);
  });

  io.on("connection", (socket) => {
    const [peer, { caller, operator }] = [peerOf(socket), socket.data];
    socket.once("disconnect", hub.admit(peer, caller, cursorOf(socket.handshake.auth)));
    if (operator) socket.once("disconnect", hub.admitOperator(peer, operator));
  });

  const sweeping = setInterval(() => {
    hub.sweep().catch((err: unknown) => services.log.warn({ err }, "The sweep failed"));
  }, HEARTBEAT_MS).unref();

  // An open WebSocket would keep the HTTP server from ever closing.
  app.addHook("preClose", (done) => {
    clearInterval(sweeping);
    io.engine.close();
    done();
  });
  return io;
}
