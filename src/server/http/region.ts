import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import type { Services } from "../services";
import { bare } from "./addresses";

const lists = new WeakMap<readonly string[], BlockList>();

const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

function isWithin(ranges: readonly string[], address: string): boolean {
  if (ranges.length === 0) return false;
  let list = lists.get(ranges);
  if (!list) {
    lists.set(ranges, (list = new BlockList()));
    for (const range of ranges) {
      const [start = "", prefix] = range.split("/");
      if (prefix === undefined) list.addAddress(start, familyOf(start));
      else list.addSubnet(start, Number(prefix), familyOf(start));
    }
  }
  return list.check(address, familyOf(address));
}

/**
 * Where a request or a socket's handshake comes from, and whether that place is blocked. Only a
 * trusted proxy is believed about the address behind it, or about the country.
 */
export function locate(
  { headers, socket }: IncomingMessage,
  { config: { trustProxy }, installation: { settings } }: Services,
): { ip: string; country: string | undefined; blocked: boolean } {
  const peer = bare(socket.remoteAddress ?? "");
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  const hops = [...forwarded.map(bare).filter(Boolean), peer];
  const ip = hops.findLast((hop) => !isWithin(trustProxy, hop)) ?? hops[0] ?? peer;

  const stated = isWithin(trustProxy, peer) ? headers[settings.countryHeader.toLowerCase()] : "";
  // A proxy may add its header to one that the visitor sent, so any value counts.
  const countries = String(stated)
    .toUpperCase()
    .split(/\s*,\s*/);
  return {
    ip,
    country: countries.findLast((country) => /^(?!XX)[A-Z]{2}$/.test(country)),
    blocked:
      isWithin(settings.blockedRanges, ip) ||
      settings.blockedCountries.some((country) => countries.includes(country)),
  };
}
