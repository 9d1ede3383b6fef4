import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";
import { inject } from "vitest";

/** Serves one of the builds that `prepare.ts` made. `extend` may add to the server first. */
export async function serveBuild(name, extend) {
  const app = fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root: join(inject("builds"), name) });
  extend?.(app);
  return { url: await app.listen({ port: 0, host: "127.0.0.1" }), close: () => app.close() };
}
