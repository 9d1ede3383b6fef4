import { type Client, Server, WebSocket as MockWebSocket } from "mock-socket";
import { type ManagerOptions, WebSocket as WebSocketTransport } from "socket.io-client";
import { SOCKET_PATH, type SocketAuth } from "../../protocol/live/socket";

const PING_INTERVAL_MS = 25_000;
const PING_TIMEOUT_MS = 20_000;

/** The client's own WebSocket transport, but over mock-socket. It ignores a patched global. */
class MockTransport extends WebSocketTransport {
  override createSocket(uri: string): MockWebSocket {
    return new MockWebSocket(uri);
  }
}

export const MOCK_TRANSPORTS: ManagerOptions["transports"] = [MockTransport];

/** One client, from its Socket.IO handshake on. */
export interface MockPeer {
  readonly auth: SocketAuth;
  accept(): void;
  refuse(message: string): void;
  emit(name: string, payload: unknown): void;
  /** Ends it in good order, as `socket.disconnect()` does on a server. */
  disconnect(): void;
  /** Cuts it, as a failing network does. */
  drop(): void;
}

export interface Listener {
  isReachable(): boolean;
  onHandshake(peer: MockPeer): void;
  onClose(peer: MockPeer): void;
}

/** Takes connections for a mock server at that address. Returns the way to stop. */
export type Listen = (origin: string, listener: Listener) => () => void;

/** Speaks just enough Engine.IO and Socket.IO over mock-socket to serve the real client. */
export function listenOnMockSocket(origin: string, listener: Listener): () => void {
  const server = new Server(`${origin.replace(/^http/, "ws")}${SOCKET_PATH}/`, { mock: false });
  let connections = 0;

  server.on("connection", (socket: Client) => {
    if (listener.isReachable()) serve(socket, `mock-${++connections}`, listener);
    else socket.close();
  });

  return () => {
    server.close();
    server.stop();
  };
}

function serve(socket: Client, sid: string, listener: Listener): void {
  const send = (type: string, body?: unknown): void => {
    socket.send(type + (body === undefined ? "" : JSON.stringify(body)));
  };
  const pinging = setInterval(send, PING_INTERVAL_MS, "2");
  let peer: MockPeer | undefined;

  const forget = (): void => {
    clearInterval(pinging);
    if (peer) listener.onClose(peer);
  };
  const drop = (): void => {
    forget();
    socket.close();
  };

  socket.on("close", forget);
  socket.on("message", (frame) => {
    if (typeof frame !== "string" || !frame.startsWith("40")) return;
    if (socket.readyState !== MockWebSocket.OPEN) return;
    peer = {
      auth: JSON.parse(frame.slice(2) || "{}") as SocketAuth,
      accept: () => send("40", { sid }),
      refuse: (message) => send("44", { message }),
      emit: (name, payload) => send("42", [name, payload]),
      disconnect() {
        send("41");
        drop();
      },
      drop,
    };
    listener.onHandshake(peer);
  });

  send("0", {
    sid,
    upgrades: [],
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    maxPayload: 1_000_000,
  });
}
