import { getDesks, launchChat } from "../../../../protocol/community/live-chat-calls";
import { refusal } from "../../../../protocol/errors";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../../../protocol/language/languages";
import type { Settings } from "../../../../protocol/settings";
import { inLanguage } from "../../../../protocol/language/texts";
import { translatorFor } from "../../../translate";
import type { Module } from "../../../module";

/** With no desks of its own, an operator's one live chat address is the only desk. */
function desksOf({ liveChatDesks, customerService }: Settings, language: LanguageCode) {
  if (liveChatDesks.length > 0) {
    return liveChatDesks.map(({ texts, ...desk }) => ({ ...desk, ...inLanguage(texts, language) }));
  }
  const name = translatorFor(language)("service.channels.LIVECHAT");
  return customerService
    .filter(({ csType }) => csType === "LIVECHAT")
    .map(({ url }) => ({ code: "general", name, url }));
}

export const liveChatModule: Module = ({ serve, installation }) => {
  serve(getDesks, ({ input: { language = DEFAULT_LANGUAGE } }) => ({
    list: desksOf(installation.settings, language).map(({ code, name }) => ({ code, name })),
  }));

  serve(launchChat, ({ input: { code, language = DEFAULT_LANGUAGE }, origin }) => {
    const desks = desksOf(installation.settings, language);
    const desk = desks.find((candidate) => candidate.code === (code ?? candidate.code));
    if (!desk) throw refusal("desk_not_found");
    const url = desk.url.replaceAll("{language}", language);
    return { chatUrl: url.startsWith("/") ? origin + url : url };
  });
};
