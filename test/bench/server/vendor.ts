import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { signature } from "../../support/api";

/** A hook, signed and ready, so that a benchmark can make them before its clock starts. */
export function signed(action, gameToken, roundId, amount) {
  const body = JSON.stringify({ gameToken, roundId, transactionId: randomUUID(), amount });
  const headers = { ...signature(body), "content-type": "application/json" };
  return { path: `/hooks/vendors/sandbox/${action}`, headers, body };
}

/** Sends hooks over connections that stay open. Any answer but 200 fails. */
export function vendorAt(url) {
  const agent = new Agent({ keepAlive: true, maxSockets: 64 });
  return async ({ path, headers, body }) => {
    const response = await new Promise((resolve, reject) => {
      request(url + path, { method: "POST", agent, headers }, resolve)
        .on("error", reject)
        .end(body);
    });
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(answer);
  };
}
