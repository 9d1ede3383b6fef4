import type { Plugin } from "postcss";
import { PHONE } from "../ui/theme/phone.ts";

/** Spells out `@media (--phone)`, so that style sheets and scripts share one definition. */
export const phoneMedia: Plugin = {
  postcssPlugin: "riverboat:phone-media",
  AtRule: {
    media(rule) {
      if (rule.params === "(--phone)") rule.params = PHONE;
    },
  },
};
