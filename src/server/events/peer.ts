import type { Socket } from "socket.io";
import type { MessageName, MessageOf } from "../../protocol/live/socket";

/** A reader that lets this many messages pile up is cut off. It resumes from its cursor. */
const MAX_QUEUED_MESSAGES = 64;

/** One connected socket, as the delivery loop and the topics need it. */
export interface Peer {
  /** Whether what was last sent has yet to leave this process. */
  readonly congested: boolean;
  send<Name extends MessageName>(name: Name, payload: MessageOf<Name>): void;
  close(): void;
}

export function peerOf(socket: Socket): Peer {
  let queued = 0;
  socket.conn.on("drain", () => (queued = 0));

  return {
    get congested() {
      return !socket.conn.transport.writable;
    },
    send(name, payload) {
      if (++queued > MAX_QUEUED_MESSAGES) socket.conn.close(true);
      else socket.emit(name as string, payload);
    },
    close() {
      socket.disconnect(true);
    },
  };
}
