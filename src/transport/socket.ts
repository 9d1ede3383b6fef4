import { Observable } from "rxjs";
import { io, type ManagerOptions } from "socket.io-client";
import type { SocketPort } from "../../streams/ports";
import { SOCKET_PATH } from "../protocol/live/socket";

export interface SocketOptions {
  readonly origin: string;
  /** Stands in for the network, in a replay. */
  readonly transports?: ManagerOptions["transports"];
}

/**
 * Socket.IO as a bare transport. Its own reconnection gives up after a refusal or a disconnect by
 * the server, so it is off, and the connection feed does that job.
 */
export function createSocket({ origin, transports }: SocketOptions): SocketPort {
  return {
    open: (auth) =>
      new Observable((subscriber) => {
        const socket = io(origin, {
          path: SOCKET_PATH,
          auth,
          transports: transports ?? ["websocket", "polling"],
          tryAllTransports: true,
          reconnection: false,
          forceNew: true,
        });

        socket.onAny((name: string, payload: unknown) => {
          subscriber.next({ kind: "message", name, payload });
        });
        socket.on("connect_error", (error) => {
          subscriber.next({ kind: "refused", reason: error.message });
          subscriber.complete();
        });
        socket.on("disconnect", () => {
          subscriber.complete();
        });

        // A connection that is cut before its handshake raises neither of those.
        socket.io.engine.on("close", () => {
          subscriber.complete();
        });

        return () => {
          socket.disconnect();
        };
      }),
  };
}
