import { useEffect, useState } from "react";
import * as z from "zod/mini";
import { BRAND_SETTINGS } from "../../protocol/service/public-settings";
import { partOf } from "../../protocol/setting";
import { saved } from "../../stores/saved";
import { useRuntime } from "../data/runtime-context";
import { isLoaded, useStatus } from "../data/use-stores";

export const BRAND_KEY = "brand";

const brandSchema = z.omit(z.object(partOf(BRAND_SETTINGS, "told")), { copyrightYear: true });
export type Brand = z.output<typeof brandSchema>;

/** The operator's name and look. Until the server has answered, it is the one that the page came with, or was last seen here. */
export function useBrand(): Brand {
  const { deviceStorage } = useRuntime();
  const status = useStatus();
  const [memory] = useState(() => saved(deviceStorage, BRAND_KEY, brandSchema));
  const [lastSeen] = useState(memory.load);
  const info = isLoaded(status) ? status.info : undefined;

  useEffect(() => {
    if (info) memory.save(brandSchema.parse(info));
  }, [memory, info]);
  return info ?? lastSeen ?? status.info;
}
