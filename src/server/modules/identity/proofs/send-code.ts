import type { Channel } from "../../../../protocol/accounts/code-calls";
import { refusal } from "../../../../protocol/errors";
import type { LanguageCode } from "../../../../protocol/language/languages";
import type { Browser } from "../../../http/browser";
import { channelsOf, gatewayFor, describeFailure, type Letter } from "../../../providers/gateways";
import type { Services } from "../../../services";
import { newToken, sha256 } from "../../../tokens";
import { translatorFor } from "../../../translate";
import { type CodeName, randomCode, randomPassword, storeCode } from "./codes";
import { clearTally, tally } from "./tallies";

const MAX_PER_HOUR = 10;
/** A little under the shortest countdown that the page shows. */
const PAUSE_MINUTES = 0.9;
const MAILED_PASSWORD_MINUTES = 15;

export interface CodeRequest {
  readonly name: CodeName;
  readonly channel: Channel;
  readonly to: string;
  readonly language: LanguageCode;
  readonly browser: Browser;
  /**
   * For a caller who must not learn whether there is such an account: the answer waits for no
   * gateway, and a `decoy` goes through the same limits and guesses but is sent to nobody.
   */
  readonly discreet?: "real" | "decoy";
}

/** By recipient and not by account, so that a decoy is paused exactly as a real code is. */
const pauseOf = ({ name, to }: CodeRequest): string => `pause:${name.purpose}:${to}`;

async function limitSending({ db, installation }: Services, request: CodeRequest): Promise<void> {
  if (!installation.settings.rateLimit) return;
  const isTooMany =
    (await tally(db, pauseOf(request), PAUSE_MINUTES)) > 1 ||
    (await tally(db, `sent:${request.to}`, 60)) > MAX_PER_HOUR;
  if (isTooMany) throw refusal("too_many_codes");
}

async function deliver(services: Services, request: CodeRequest, letter: Letter): Promise<void> {
  const { channel, discreet } = request;
  const sending = gatewayFor(
    services.config,
    channel,
  )?.(letter).catch(async (error: unknown) => {
    services.log.error({ channel, ...describeFailure(error) }, "A code could not be sent");
    if (discreet) return;
    await clearTally(services.db, pauseOf(request));
    throw refusal("code_not_sent");
  });
  if (!discreet) await sending;
}

export async function sendCode(
  services: Services,
  request: CodeRequest,
): Promise<{ expiredMinutes: number }> {
  const { db, config, installation } = services;
  const { name, channel, to, browser } = request;
  if (!channelsOf(config).includes(channel)) {
    throw refusal("feature_off", `This server has no way to send ${channel}.`);
  }
  await limitSending(services, request);

  const isPassword = name.purpose === "mailed-password";
  const { brand, codeMinutes } = installation.settings;
  const minutes = isPassword ? MAILED_PASSWORD_MINUTES : codeMinutes;
  const code = isPassword ? randomPassword() : randomCode();
  await storeCode(db, name, { code, minutes });

  const reader = newToken();
  if (config.mode === "demo") browser.setCookie("outbox", reader);
  if (request.discreet === "decoy") return { expiredMinutes: minutes };

  const t = translatorFor(request.language);
  const kind = isPassword ? "password" : "code";
  const subject = t(`codeLetters.${kind}.subject`, { brand });
  const text = t(`codeLetters.${kind}.text`, { brand, code, minutes });
  await deliver(services, request, { to, subject, text });

  if (config.mode === "demo") {
    const reader_hash = gatewayFor(config, channel) ? null : sha256(reader);
    await db
      .insertInto("outbox")
      .values({ channel, recipient: to, subject, body: text, code, reader_hash })
      .execute();
  }
  return { expiredMinutes: minutes };
}
