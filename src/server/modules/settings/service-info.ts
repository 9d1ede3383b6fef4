import { createCipheriv, createHash } from "node:crypto";
import { mirrorsOf, type ServiceSettings } from "../../../protocol/service/settings";
import { PATH_KEY_LENGTH, type ServiceInfo } from "../../../protocol/service/status";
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

export function serviceInfoOf(settings: ServiceSettings): ServiceInfo {
  const { customerService, resources, mainDomain, imageCDNs, launchGameCDNs, analyticsId } =
    settings;
  return {
    customerService: customerService.map(({ csType, url }) => ({ csType, path: obfuscate(url) })),
    resources,
    mainDomain,
    domainRoute: mirrorsOf(settings),
    imageCDNs,
    launchGameCDNs,
    analyticsId,
  };
}
