import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { SOCKET_PATH } from "../../protocol/live/socket";
import type { Listen, MockPeer } from "../core/mock-engine";

function peerOf(socket: Socket, next: (refusal?: Error) => void): MockPeer {
  // Socket.IO takes a turn to connect, and the mock server speaks as soon as it has accepted.
  const connected = new Promise((done) => setImmediate(done));
  const inTurn = (work: () => unknown): void => void connected.then(work);
  return {
    auth: socket.handshake.auth,
    accept: () => next(),
    refuse: (message) => next(new Error(message)),
    emit: (name, payload) => inTurn(() => socket.emit(name, payload)),
    disconnect: () => inTurn(() => socket.disconnect(true)),
    drop: () => inTurn(() => socket.conn.close()),
  };
}

/** The real Socket.IO server in front of the mock's sockets, by WebSocket and by long-polling. */
export function listenOn(http: HttpServer, origin: RegExp): Listen {
  return (_address, listener) => {
    const io = new Server(http, {
      path: SOCKET_PATH,
      serveClient: false,
      cors: { origin, credentials: true },
      allowRequest: (_request, decide) => decide(null, listener.isReachable()),
    });
    io.use((socket, next) => {
      const peer = peerOf(socket, next);
      socket.on("disconnect", () => listener.onClose(peer));
      listener.onHandshake(peer);
    });
    return () => io.engine.close();
  };
}
