import type { FastifyInstance } from "fastify";
import ipaddr from "ipaddr.js";

/** Some proxies add a port, and a dual-stack listener writes IPv4 as IPv6. */
export function bare(address: string): string {
  return address
    .trim()
    .replace(/^\[(.*)\](:\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(:\d+)?$/i, "$1");
}

/** Fastify then finds the same `request.ip`, however a proxy writes the addresses that it forwards. */
export function cleanForwarded(app: FastifyInstance): void {
  app.addHook("onRequest", ({ raw: { headers } }, _reply, done) => {
    const forwarded = headers["x-forwarded-for"];
    if (forwarded) headers["x-forwarded-for"] = String(forwarded).split(",").map(bare).join();
    done();
  });
}

/** What a limit for each address counts. One IPv6 subscriber has a whole /64 to choose from. */
export function subscriberOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return "parts" in parsed ? `${parsed.parts.slice(0, 4).join(":")}/64` : parsed.toString();
}
