import type { FastifyReply, FastifyRequest } from "fastify";
import type { Reply } from "../../protocol/call";
import { CallError, refusal } from "../../protocol/errors";
import { isOutage } from "../db/postgres";

function toRefusal(error: unknown, { routeOptions }: FastifyRequest): CallError {
  if (error instanceof CallError) return error;
  if (isOutage(error)) return refusal("unavailable");

  const { statusCode = 500, message } = error as { statusCode?: number; message?: string };
  if (statusCode === 413)
    return refusal("body_too_large", `The body is over ${routeOptions.bodyLimit} bytes.`);
  if (statusCode === 415) return refusal("unsupported_media_type");
  return statusCode < 500 ? refusal("invalid_request", message) : refusal("internal_error");
}

/** Answers any error in the one shape. What went wrong inside is logged, and never sent. */
export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, detail: value } = toRefusal(error, request);
  if (status >= 500 && code !== "maintenance")
    request.log.error({ err: error, route: request.routeOptions.url }, "A call failed");
  if (code === "unavailable") void reply.header("Retry-After", "1");
  void reply
    .status(status)
    // A download that fails before its first byte has already named its own type.
    .type("application/json")
    .send({ success: false, errorCode: code, message, value } satisfies Reply);
}
