import type { IncomingMessage } from "node:http";
import type { Server } from "socket.io";
import { subscriberOf } from "../http/addresses";
import { allowance } from "../http/rate-limit";
import { locate } from "../http/region";
import type { Services } from "../services";

/** In five minutes. A tab that cannot connect tries about a hundred times in that long. */
export const SOCKETS_PER_ADDRESS = 1_200;
const REFUSAL = "too_many_requests";

/**
 * Socket.IO passes by the HTTP stack, and so has limits of its own: on connections, and on the
 * handshakes that cost a query each, since one connection can send many.
 */
export function limitSockets(io: Server, services: Services): void {
  const gate = (name: string) => {
    const isAllowed = allowance(services, name, SOCKETS_PER_ADDRESS);
    return (request: IncomingMessage, next: (error?: Error) => void): void => {
      isAllowed(subscriberOf(locate(request, services).ip)).then(
        (allowed) => next(allowed ? undefined : new Error(REFUSAL)),
        next,
      );
    };
  };

  const admitConnection = gate("socket connection");
  io.engine.opts.allowRequest = (request, decide) =>
    admitConnection(request, (error) => decide(error?.message, !error));
  const admitHandshake = gate("socket handshake");
  io.use(({ request }, next) => admitHandshake(request, next));
}
