import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** Written from RFC 8291, apart from the library that the server encrypts with. */
function decrypt(body, curve, auth) {
  const derive = (key, salt, info, bytes) =>
    Buffer.from(hkdfSync("sha256", key, salt, info, bytes));
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), curve.getPublicKey(), sender]);
  const key = derive(curve.computeSecret(sender), auth, info, 32);
  const decipher = createDecipheriv(
    "aes-128-gcm",
    derive(key, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(key, salt, "Content-Encoding: nonce\0", 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** A push service on this machine. Each of its browsers keeps what was delivered to it, decrypted. */
export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const browser = browsers.get(request.url);
    const [status, headers] = (await browser.answers.shift()) ?? [201];
    browser.requests.push(request.headers);
    if (status === 201) browser.pushes.push(decrypt(body, browser.curve, browser.auth));
    response.writeHead(status, headers).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    stop: () => void server.close().closeAllConnections(),
    browser() {
      const [path, curve, auth] = [`/${randomUUID()}`, createECDH("prime256v1"), randomBytes(16)];
      const keys = { p256dh: curve.generateKeys("base64url"), auth: auth.toString("base64url") };
      const subscription = { endpoint: origin + path, keys };
      /** `answers` are the statuses and headers of its next replies. */
      const browser = { curve, auth, subscription, answers: [], requests: [], pushes: [] };
      browsers.set(path, browser);
      return browser;
    },
  };
}
