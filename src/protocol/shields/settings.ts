import * as z from "zod/mini";
import { setting } from "../setting";

export const SHIELD_SETTINGS = {
  /**
   * Whether logging in by password, registering and asking for an SMS take a proof of work, and a
   * failed login an image captcha. Both are hosted by this server.
   */
  botCheck: setting("security", z.boolean(), true),
  /**
   * Whether each call's rate limit applies. Limits count for each member, or for each IP address,
   * where an IPv6 /64 is one address. Without Redis each node counts alone.
   */
  rateLimit: setting("security", z.boolean(), true),
};
