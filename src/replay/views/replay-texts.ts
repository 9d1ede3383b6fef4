import type { i18n as I18n } from "i18next";
import { addNamespace } from "../../i18n/create-i18n";

const files = import.meta.glob("../../../locales/replay/*.json", {
  eager: true,
  import: "default",
});

/** Adds the lab's and the recorder's texts. */
export function addReplayTexts(i18n: I18n): I18n {
  return addNamespace(i18n, "replay", files);
}
