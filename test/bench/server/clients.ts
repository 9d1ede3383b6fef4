import { once } from "node:events";
import WebSocket from "ws";
import { nowMs } from "./pace";

const AT_ONCE = 100;

/**
 * Speaks Socket.IO's frames and does no more. Thousands of real clients in one process would take
 * most of the machine, and hide the servers' difference behind their own.
 */
export function connect(url, auth, place, onEvents = () => undefined) {
  const socket = new WebSocket(`ws${url.slice(4)}/socket.io/?EIO=4&transport=websocket`, {
    headers: { "x-forwarded-for": `10.0.${place >> 8}.${place & 255}` },
  });
  const client = {
    events: [],
    async close() {
      socket.terminate();
      await once(socket, "close");
    },
  };
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("message", (bytes) => {
      const arrivedMs = nowMs();
      const frame = String(bytes);
      if (frame.startsWith("0")) socket.send(`40${JSON.stringify(auth)}`);
      else if (frame === "2") socket.send("3");
      else if (frame.startsWith("40")) resolve(client);
      else if (frame.startsWith("44")) reject(new Error(frame));
      else if (frame.startsWith('42["events"')) {
        const [, { events }] = JSON.parse(frame.slice(2));
        client.events.push(...events.map((event) => ({ ...event, arrivedMs })));
        onEvents(client);
      }
    });
  });
}

/** A socket for each member, by their id. */
export async function connectAll(url, memberIds) {
  const clients = [];
  for (let from = 0; from < memberIds.length; from += AT_ONCE) {
    const some = memberIds.slice(from, from + AT_ONCE);
    clients.push(...(await Promise.all(some.map((token, n) => connect(url, { token }, from + n)))));
  }
  return new Map(memberIds.map((id, index) => [id, clients[index]]));
}

export const closeAll = (clients) => Promise.all([...clients].map((client) => client.close()));
