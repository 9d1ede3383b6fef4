import * as z from "zod/mini";
import { setting } from "../setting";

export const SHIELD_SETTINGS = {
  botCheck: setting("security", z.boolean(), true),
  rateLimit: setting("security", z.boolean(), true),
};
