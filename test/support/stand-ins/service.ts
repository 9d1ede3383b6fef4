import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * An outside service on this machine, and the network between it and us.
 *
 * `faultIn("METHOD path")` decides each call that we make: `down`, `limited`, `nonsense`, `slow` (answered at
 * `flush`), `lost` (carried out, and never answered), or nothing.
 * `faultOut()` decides each message that it sends: `drop`, `repeat`, `delay` (sent at `flush`, newest
 * first, and so out of order), or nothing.
 */
export async function startService(answer) {
  const held = [];
  const service = {
    calls: [],
    faultIn: () => undefined,
    faultOut: () => undefined,

    /** The next calls that match meet these faults. */
    failNext(pattern, ...faults) {
      service.faultIn = (call) => (pattern.test(call) ? faults.shift() : undefined);
    },
    /** Gives the reply, if the message got through now. */
    async transmit(send) {
      const fault = service.faultOut();
      if (fault === "drop") return undefined;
      if (fault === "delay") return void held.push(send);
      return (await Promise.all(fault === "repeat" ? [send(), send()] : [send()]))[0];
    },
    async flush() {
      while (held.length > 0) await held.pop()();
    },
    async stop() {
      http.closeAllConnections();
      await once(http.close(), "close");
    },
  };

  const http = createServer(async (request, response) => {
    const url = new URL(request.url, service.url);
    const raw = await text(request);
    const call = { method: request.method, path: url.pathname, query: url.searchParams, raw };
    service.calls.push({ ...call, headers: request.headers });
    const reply = (status, body) =>
      response
        .writeHead(status, {
          "content-type": typeof body === "string" ? "text/html" : "application/json",
        })
        .end(typeof body === "string" ? body : JSON.stringify(body));

    const fault = service.faultIn(`${request.method} ${url.pathname}`);
    if (fault === "down") return reply(502, "<h1>Bad gateway</h1>");
    if (fault === "limited") return reply(429, { error_code: "RATE_LIMIT_EXCEEDED" });
    if (fault === "nonsense") return reply(200, { hello: "world" });
    if (fault === "slow") await new Promise((resume) => held.push(resume));
    const [status, body] = await answer({ ...call, headers: request.headers });
    return fault === "lost" ? response.destroy() : reply(status, body);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  service.url = `http://127.0.0.1:${http.address().port}`;
  return service;
}
