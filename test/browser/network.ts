import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { connect } from "node:net";

/**
 * The way from a browser to a server, on loopback. Unlike a browser's own offline switch it works in
 * every engine, and on a service worker's requests too.
 */
export async function networkTo(serverUrl) {
  const { hostname: host, port } = new URL(serverUrl);
  const sockets = new Set();
  const ignore = () => undefined;
  let isCut = false;

  const network = {
    /** Gives the status and script to answer a path with, or nothing to pass the request on. */
    standIn: ignore,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (isCut = false),
    close: () => (network.cut(), void proxy.close()),
  };

  const proxy = createServer((request, response) => {
    const { url: path, method, headers } = request;
    const [status, script] = network.standIn(path) ?? [];
    if (status)
      return response.writeHead(status, { "content-type": "text/javascript" }).end(script);
    const onward = send({ host, port, path, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    return request.pipe(onward.on("error", () => response.destroy()));
  });
  proxy.on("connection", (socket) => (isCut ? socket.destroy() : sockets.add(socket)));
  proxy.on("upgrade", ({ url, headers }, near) => {
    const far = connect({ host, port }).on("error", ignore);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    sockets.add(far);
    near.on("error", ignore).pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return Object.assign(network, { url: `http://127.0.0.1:${proxy.address().port}` });
}
