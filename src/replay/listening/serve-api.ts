import { randomBytes } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { refusal } from "../../protocol/errors";
import { getSealKey } from "../../protocol/shields/calls";
import { sealKeyOf, unseal } from "../../server/http/unseal";
import { findCall } from "../core/find-call";
import { queryOf } from "../core/mock-rest";
import type { MockServer } from "../core/mock-server";
import type { MockRequest } from "../core/reply-script";

type Handler = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** A browser asks again, unseen, when a connection closes before the reply has begun. */
function loseReply(reply: FastifyReply): FastifyReply {
  const { raw } = reply.hijack();
  raw.writeHead(200, { "Content-Length": 1 }).flushHeaders();
  raw.socket?.end();
  return reply;
}

/** Answers real HTTP from the mock server. */
export function apiHandler(server: MockServer): Handler {
  const secret = randomBytes(32);
  const keys = { keyFor: () => secret };
  server.reply({ path: getSealKey.path, value: { key: sealKeyOf(keys) }, always: true });

  function toRequest({ method, url, headers, query, body }: FastifyRequest): MockRequest {
    const [path = ""] = url.split("?");
    const call = findCall(path, method);
    const isSealed = headers.encryption !== undefined && call !== undefined;
    const sent: unknown = isSealed
      ? JSON.parse(unseal(call, body as object, keys).toString())
      : body;
    if (method !== "GET" && typeof (sent ?? {}) !== "object") throw refusal("invalid_request");
    return {
      method,
      path,
      input: method === "GET" ? queryOf(query) : sent,
      token: headers.authorization?.replace("Bearer ", ""),
      idempotencyKey: headers["idempotency-key"]?.toString(),
    };
  }

  return async (request, reply) => {
    const response = await server.rest.respond(toRequest(request)).catch(() => undefined);
    if (!response) return loseReply(reply);
    return reply.status(response.status).headers(response.headers).send(response.body);
  };
}
