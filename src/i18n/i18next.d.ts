import "i18next";
import type english from "../../locales/en.json";
import type office from "../../locales/office/en.json";
import type replay from "../../locales/replay/en.json";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof english; replay: typeof replay; office: typeof office };
  }
}
