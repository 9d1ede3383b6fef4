import { Check, Link } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { copyText } from "../../ui/browser/copy-text";
import { Button } from "../../ui/controls/button";
import { writeAddress } from "./address";
import type { PlaybackView } from "./playback";

const TOLD_MS = 4_000;

/** Keeps the address on the scenario and the moment, and copies it. */
export function LinkButton({ view }: { readonly view: PlaybackView }): ReactNode {
  const { t } = useTranslation("replay");
  const [outcome, setOutcome] = useState<"copied" | "tooLarge" | "notCopied">();
  const { scenario, nowMs, playing, targetMs } = view;

  const write = useEffectEvent(() => void writeAddress(view, nowMs));
  // While it plays, now and then is enough.
  const moment = playing ? Math.floor(nowMs / (1_000 * Math.max(1, view.speed))) : nowMs;
  useEffect(() => {
    if (targetMs === undefined) write();
  }, [scenario, moment, targetMs]);

  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), TOLD_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    if (!(await writeAddress(view, nowMs))) setOutcome("tooLarge");
    else setOutcome((await copyText(location.href)) ? "copied" : "notCopied");
  }

  return (
    <Button size="small" icon={outcome === "copied" ? Check : Link} onClick={() => void copy()}>
      <span aria-live="polite">{t(`link.${outcome ?? "copy"}`)}</span>
    </Button>
  );
}
