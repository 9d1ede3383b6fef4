import { useEffect, useEffectEvent } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { useLanguage } from "../../hooks/formats/use-language";
import { useLogin } from "../../hooks/data/use-stores";
import { launchGame } from "../../protocol/games/calls";
import type { Room } from "../../protocol/lottery/calls";
import type { CallError } from "../../protocol/errors";
import { areaOf } from "../../protocol/lottery/areas";
import type { PrizeMode } from "../../protocol/lottery/areas";

interface LotteryLaunch {
  readonly gameToken: string | undefined;
  readonly error: CallError | undefined;
  readonly retry: () => void;
}

/** Launches once, on mount, for the token that tickets are bought with. */
export function useLotteryLaunch(room: Room, prizeMode: PrizeMode): LotteryLaunch {
  const { language } = useLanguage();
  const { run, result, error } = useCommand(launchGame);

  const isTrial = useLogin().member?.role === "trial";

  async function launch(): Promise<void> {
    if (isTrial) return;
    await run({
      launchMode: "LOTT",
      lottoArea: areaOf(room.vassalage),
      lottoGameCode: room.gameCode,
      lottoPrizeMode: prizeMode,
      lottoView: "betting",
      device: "WEB",
      backUrl: "/lott",
      language,
    });
  }
  const launchOnce = useEffectEvent(launch);
  useEffect(() => void launchOnce(), []);
  return { gameToken: result?.gameToken, error, retry: () => void launch() };
}
