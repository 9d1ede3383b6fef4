import axios from "axios";
import type { Channel } from "../../protocol/accounts/code-calls";
import type { Config } from "../config";
import { isLocal } from "../local-host";

const TIMEOUT_MS = 8_000;

export interface Letter {
  readonly to: string;
  readonly subject: string;
  /** Plain text. */
  readonly text: string;
}

/** Resolves once the letter has been handed over. */
export type Gateway = (letter: Letter) => Promise<void>;

/** Credentials leave the machine only over TLS. Nodemailer lets an address's own options win. */
function guarded(address: string): string {
  const url = new URL(address);
  if (isLocal(url) || !(url.username || url.password)) return address;
  url.searchParams.set("requireTLS", "true");
  for (const name of ["ignoreTLS", "opportunisticTLS"]) url.searchParams.delete(name);
  return url.href;
}

function mailGateway(url: string, from: string): Gateway {
  return async (letter) => {
    const { createTransport } = await import("nodemailer");
    const timeouts = {
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    };
    await createTransport({ url: guarded(url), ...timeouts }).sendMail({ from, ...letter });
  };
}

function smsGateway(url: string, token: string | undefined): Gateway {
  return async ({ to, text }) => {
    await axios.post(
      url,
      { to, text },
      {
        headers: { Authorization: token && `Bearer ${token}` },
        signal: AbortSignal.timeout(TIMEOUT_MS),
        maxRedirects: 0,
        maxContentLength: 64 * 1024,
      },
    );
  };
}

export const CHANNEL_OF = { mobile: "sms", email: "mail" } as const;

/** What a log may keep of a gateway's error, which holds the letter and its credentials. */
export function describeFailure(error: unknown): { cause: unknown; status: unknown } {
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { cause: code, status };
}

/** The real way out on a channel, if one is configured. */
export function gatewayFor({ gateways }: Config, channel: Channel): Gateway | undefined {
  const { smtpUrl, mailFrom, smsUrl, smsToken } = gateways;
  if (channel === "mail") return smtpUrl === undefined ? undefined : mailGateway(smtpUrl, mailFrom);
  return smsUrl === undefined ? undefined : smsGateway(smsUrl, smsToken);
}

/** A demo's outbox stands in for whichever is not configured. */
export function channelsOf(config: Config): Channel[] {
  return (["sms", "mail"] as const).filter(
    (channel) => config.mode === "demo" || gatewayFor(config, channel),
  );
}
