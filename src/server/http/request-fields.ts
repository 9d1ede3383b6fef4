import type { FastifyRequest } from "fastify";
import type { Call } from "../../protocol/call";
import { refusal } from "../../protocol/errors";
import { SEAL_SCHEME } from "../../protocol/shields/seal";
import type { Vault } from "../vault/vault";
import { parseBody } from "./json-body";
import { unseal } from "./unseal";

export const FORM_TYPE = "application/x-www-form-urlencoded";

/** In a query, `pageNo=` is the same as no `pageNo`. */
function withoutBlanks(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ""));
}

/** What a request says, from its query or its JSON, form or sealed body. It is not yet checked. */
export function readFields(
  call: Call,
  { query, headers }: FastifyRequest,
  rawBody: Buffer,
  vault: Vault,
): object {
  if (call.method === "GET") return withoutBlanks(query as object);

  if (headers["content-type"]?.toLowerCase().startsWith(FORM_TYPE)) {
    if (!call.form) throw refusal("unsupported_media_type");
    return Object.fromEntries(new URLSearchParams(rawBody.toString()));
  }

  // Some proxies drop the body of a DELETE, and no fields at all may mean "everything".
  if (call.needsBody && rawBody.length === 0)
    throw refusal("invalid_request", "The body is missing. A proxy may have dropped it.");

  const body = parseBody(rawBody);
  if (headers.encryption === undefined) return body;
  if (headers.encryption !== SEAL_SCHEME) {
    throw refusal("invalid_seal", `Encryption: must be ${SEAL_SCHEME}, or be left out`);
  }
  return parseBody(unseal(call, body, vault));
}
