import type { FastifyReply, FastifyRequest } from "fastify";
import { TRUST_DAYS } from "../../protocol/accounts/session-calls";

const MAX_USER_AGENT_LENGTH = 300;

/** How long each cookie lives, in minutes. */
export const COOKIE_MINUTES = {
  browser: 365 * 24 * 60,
  trust: TRUST_DAYS * 24 * 60,
  remember: 24 * 60,
  captcha: 5,
  outbox: 15,
};
type CookieName = keyof typeof COOKIE_MINUTES;

/** Where a call came from. Its cookies are out of reach of scripts and of other sites. */
export interface Browser {
  /** Taken from a forwarding header only when the proxy is trusted. */
  readonly address: string;
  readonly userAgent: string;
  cookie(name: CookieName): string | undefined;
  /** With no value, it removes the cookie. */
  setCookie(name: CookieName, value: string | undefined): void;
}

export function browserOf(request: FastifyRequest, reply: FastifyReply, origin: string): Browser {
  const options = {
    path: "/",
    httpOnly: true,
    sameSite: "strict",
    secure: origin.startsWith("https:"),
  } as const;

  return {
    address: request.ip,
    userAgent: (request.headers["user-agent"] ?? "").slice(0, MAX_USER_AGENT_LENGTH),
    cookie: (name) => request.cookies[`riverboat_${name}`],
    setCookie(name, value) {
      const maxAge = value === undefined ? 0 : COOKIE_MINUTES[name] * 60;
      void reply.setCookie(`riverboat_${name}`, value ?? "", { ...options, maxAge });
    },
  };
}
