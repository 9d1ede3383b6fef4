import { useEffect, useEffectEvent } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { useLaunchHost } from "../../hooks/site/use-hosts";
import { useLanguage } from "../../hooks/formats/use-language";
import type { Playing } from "../../hooks/games/use-play";
import { launchGame, launchTrial } from "../../protocol/games/calls";
import type { CallError } from "../../protocol/errors";

export interface Launch {
  readonly game:
    { readonly url: string; readonly gameName: string; readonly route?: string } | undefined;
  readonly error: CallError | undefined;
  readonly retry: () => void;
}

/** Launches once, on mount. A later change of language must not restart the game. */
export function useLaunch({ nodeId, trial }: Playing): Launch {
  const { language } = useLanguage();
  const { run, result, error } = useCommand(trial ? launchTrial : launchGame);
  const launch = (): void => void run({ nodeId, language });
  const launchOnce = useEffectEvent(launch);
  useEffect(() => launchOnce(), []);
  return { game: useLaunchHost(result), error, retry: launch };
}
