import { isLocal } from "../local-host";
import type { ProviderKit } from "./kit";

const TIMEOUT_MS = 7_000;

const isSafe = (url: URL): boolean =>
  url.protocol === "https:" || (url.protocol === "http:" && isLocal(url));

export function serviceUrl(variable: string, given = ""): string {
  const url = URL.canParse(given) && new URL(given);
  if (!url || !isSafe(url) || url.href !== url.origin + url.pathname)
    throw new Error(
      `${variable} must be an https address, or one on this machine, with no password or query`,
    );
  return url.href.replace(/\/+$/, "");
}

/** No error of this has a header, a body or a query in it. */
export const request: ProviderKit["request"] = async (address, options = {}) => {
  const { method = "GET", headers, body, timeoutMs = TIMEOUT_MS } = options;
  const url = new URL(address);
  const where = `${method} ${url.host}${url.pathname}`;
  if (!isSafe(url)) throw new Error(`${where} must use https`);

  const signal = AbortSignal.timeout(timeoutMs);
  const unanswered = (): never => {
    throw new Error(`${where} ${signal.aborted ? "timed out" : "could not be reached"}`);
  };
  const response = await fetch(url, {
    method,
    headers: { ...(body !== undefined && { "content-type": "application/json" }), ...headers },
    body,
    signal,
    redirect: "manual",
  }).catch(unanswered);
  const text = await response.text().catch(unanswered);
  try {
    return { status: response.status, body: JSON.parse(text) as unknown };
  } catch {
    throw new Error(`${where} answered ${response.status}, and not with JSON`);
  }
};
