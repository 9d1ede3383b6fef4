import { promisify } from "node:util";

/** Tells the benchmark that this process is ready, and then answers its commands. */
export function obey(server, commands) {
  const all = { ...commands, memory, sockets: promisify(server.getConnections.bind(server)) };
  process.on("message", async ({ id, name, args }) => {
    process.send({ id, result: await all[name](...args) });
  });
  process.on("disconnect", () => process.exit());
  process.send({ url: `http://127.0.0.1:${server.address().port}` });
}

function memory() {
  // What a first collection frees may hold buffers that only a second one does.
  for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { retained: heapUsed + external, resident: rss };
}
