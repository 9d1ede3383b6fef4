import type { Command } from "../../hooks/data/use-command";
import type { Desk, getDesks, launchChat } from "../../protocol/community/live-chat-calls";
import type { LanguageCode } from "../../protocol/language/languages";
import type { Info } from "../../protocol/public-settings";
import { revealPath } from "./reveal-path";
import { openServiceWindow, type Problem, safeAddress } from "./service-window";

/** What the reader must still be shown: why no window opened, or the desks to choose from. */
export type Step = { readonly problem: Problem } | { readonly desks: readonly Desk[] } | undefined;

export interface Wish {
  readonly channel: Info["customerService"][number];
  readonly language: LanguageCode;
  /** The desk that the reader chose. */
  readonly code?: string;
}

interface LiveChat {
  readonly listDesks: Command<typeof getDesks>["submit"];
  readonly launch: Command<typeof launchChat>["submit"];
}

function show(url: URL | undefined): Step {
  const problem = openServiceWindow(url);
  return problem && { problem };
}

/**
 * Opens a channel. Live chat asks the server for its desks and its address. While the portal is
 * closed or cannot be reached, the channel's own address serves, since that is when it is needed.
 */
export async function reachService(
  { channel, language, code }: Wish,
  chat: LiveChat,
): Promise<Step> {
  const { origin } = window.location;
  const channelUrl = revealPath(channel.path, origin);
  if (!channelUrl || channel.csType !== "LIVECHAT") return show(channelUrl);

  try {
    if (code === undefined) {
      const { list } = await chat.listDesks({ language });
      if (list.length === 0) return show(channelUrl);
      if (list.length > 1) return { desks: list };
    }
    return show(safeAddress((await chat.launch({ code, language })).chatUrl, origin));
  } catch {
    return show(channelUrl);
  }
}
