import { createCipheriv, createHash } from "node:crypto";
import { type Info, infoSchema } from "../../../protocol/public-settings";
import { mirrorsOf } from "../../../protocol/service/public-settings";
import { PATH_KEY_LENGTH } from "../../../protocol/service/status";
import type { Settings } from "../../../protocol/settings";
import { sha256 } from "../../tokens";

/**
 * Keeps an address from plain sight, and no more: its key travels with it. The same address always
 * gives the same path, so that the status does not seem to change.
 */
export function obfuscate(url: string): string {
  const key = sha256(url).slice(0, PATH_KEY_LENGTH);
  const secret = createHash("sha256").update(key).digest();
  const cipher = createCipheriv("aes-256-cbc", secret, Buffer.alloc(16));
  return Buffer.concat([cipher.update(url), cipher.final()]).toString("base64") + key;
}

/** The public settings, as every page is told them. */
export function infoOf(settings: Settings): Info {
  return infoSchema.parse({
    ...settings,
    customerService: settings.customerService.map(({ csType, url }) => ({
      csType,
      path: obfuscate(url),
    })),
    domainRoute: mirrorsOf(settings),
  });
}
