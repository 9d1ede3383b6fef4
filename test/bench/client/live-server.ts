import { AxiosHeaders } from "axios";
import { Server } from "socket.io";
import { MAX_BATCH } from "../../../src/protocol/live/socket";
import { MockServer } from "../../../src/replay/core/mock-server";
import { serveBuild } from "./serve-build";
import { START } from "./workload";

/** As long as the real server lets a socket rest after a batch. */
const REST_MS = 25;

function oneByOne(socket) {
  return (events) => {
    for (const event of events) socket.emit("event", event);
  };
}

/** The real server's rule: a lone event leaves at once, and what comes during a rest is gathered. */
function inBatches(socket) {
  const unsent = [];
  let head = 0;
  let isResting = false;

  function flush() {
    isResting = unsent.length > 0;
    if (!isResting) return;
    socket.emit("events", { epoch: START.epoch, head, events: unsent.splice(0, MAX_BATCH) });
    setTimeout(flush, REST_MS);
  }

  socket.emit("events", { epoch: START.epoch, head, events: [] });
  return (events) => {
    unsent.push(...events);
    head += events.length;
    if (!isResting) flush();
  };
}

/**
 * The pages, a real Socket.IO server, and the mock server's answers over real HTTP. It has no
 * database, which could not write events as fast as a burst needs them.
 */
export async function startLiveServer() {
  const mock = new MockServer(START);
  let io;
  const site = await serveBuild("pages", (app) => {
    io = new Server(app.server);
    app.get("/wps/*", async ({ method, url, query, headers }, reply) => {
      const request = { method, url: url.split("?")[0], params: { ...query } };
      const answer = await mock.rest.adapter({ ...request, headers: new AxiosHeaders(headers) });
      return reply.code(answer.status).type("application/json").send(answer.data);
    });
  });

  return {
    urlOf: (page) => `${site.url}/?page=${page}&token=${mock.account.token}`,
    /** Resolves, when the next page connects, to a function that sends it events. */
    nextReader: ({ batched }) =>
      new Promise((resolve) => {
        io.once("connection", (socket) => resolve((batched ? inBatches : oneByOne)(socket)));
      }),
    async close() {
      mock.close();
      io.disconnectSockets(true);
      await site.close();
    },
  };
}
