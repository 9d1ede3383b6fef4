import { refusal } from "../../protocol/errors";

export const MAX_BODY_BYTES = 64 * 1024;
const MAX_BODY_DEPTH = 16;

/** Measured on the text, in one pass, before anything is built from it. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (inString) {
      if (character === "\\") index++;
      else inString = character !== '"';
    } else if (character === '"') inString = true;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_BODY_DEPTH) return true;
  }
  return false;
}

/** Reads a request's body, which must be a JSON object. An empty body is an empty object. */
export function parseBody(raw: Buffer): object {
  if (raw.length === 0) return {};

  let body: unknown;
  try {
    const json = new TextDecoder("utf-8", { fatal: true }).decode(raw);
    body = isTooDeep(json) ? undefined : JSON.parse(json);
  } catch {
    throw refusal("invalid_json");
  }

  if (body === undefined) {
    throw refusal("body_too_deep", `The body is nested more than ${MAX_BODY_DEPTH} levels deep.`);
  }
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw refusal("invalid_request", "The body must be a JSON object.");
  }
  return body;
}
