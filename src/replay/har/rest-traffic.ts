import type { Call } from "../../protocol/call";
import { toCallError, unanswered } from "../../protocol/errors";
import { isApiPath, LAB_PATH, OFFICE_PATH } from "../../protocol/paths";
import { readReply } from "../../transport/http";
import { findCall } from "../core/find-call";
import type { Exchange } from "./read-har";
import { type Happening, jsonOrNothing } from "./traffic";

/** With a dot it is a file, such as the `index.html` that the service worker fetches. */
const NOT_THE_PORTAL = new RegExp(`^(${LAB_PATH}|${OFFICE_PATH})(/|$)|\\.`);

const isOfPortal = ({ access, file }: Call): boolean =>
  !file && access.some((role) => role !== "operator" && role !== "provider");

/** The portal's own call that a request is, if it is one. */
export function callOf({ url, method }: Exchange): Call | undefined {
  const call = isApiPath(url.pathname) ? findCall(url.pathname, method) : undefined;
  return call && isOfPortal(call) && url.searchParams.get("format") !== "csv" ? call : undefined;
}

export const lacksBody = (exchange: Exchange): boolean =>
  typeof exchange.status === "number" && exchange.status < 400 && !exchange.received();

function callTraffic(exchange: Exchange, call: Call): Happening[] {
  const { url, startMs, endMs: dateMs, status } = exchange;
  const request = { call, input: Object.fromEntries(url.searchParams), dateMs: startMs };
  const asking: Happening = { dateMs: startMs, kind: "asking", request };
  if (status === "aborted" || lacksBody(exchange)) return [asking];
  try {
    if (status === "lost") throw unanswered("network", "No reply was captured");
    const value = readReply(call, { status, data: jsonOrNothing(exchange.received()) });
    return [asking, { dateMs, kind: "answered", request, value }];
  } catch (error) {
    return [asking, { dateMs, kind: "failed", request, error: toCallError(error) }];
  }
}

/** The portal's calls, and the pages that were loaded from the host that answered them. */
export function restTraffic(exchanges: readonly Exchange[]): Happening[] {
  const hosts = new Set(exchanges.filter(callOf).map(({ url }) => url.host));
  return exchanges.flatMap((exchange) => {
    const call = callOf(exchange);
    if (call) return callTraffic(exchange, call);

    const { isPage, status, url, startMs } = exchange;
    const route = url.pathname;
    const isPortal = hosts.has(url.host) && !isApiPath(route) && !NOT_THE_PORTAL.test(route);
    return isPage && status === 200 && isPortal ? { dateMs: startMs, kind: "visited", route } : [];
  });
}
