import { FileUp } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { type LanguageCode, localeOf } from "../../protocol/language/languages";
import { Failed, Loading } from "../../ui/layout/placeholder";
import { languageOf } from "../core/replay";
import { Playback, type PlaybackView, type NamedScenario } from "./playback";
import { LabHeader } from "./lab-header";
import styles from "./lab.module.css";
import { Panel } from "./panel";
import type { StageWindow } from "./stage-api";
import { Timeline } from "./timeline";
import { Transport } from "./transport";
import { useFileDrop } from "./use-file-drop";
import { type Refusal, useScenarioLoader } from "./use-scenario-loader";

const STAGE_URL = `${import.meta.env.DEV ? "" : import.meta.env.BASE_URL}stage.html`;

const never = () => () => undefined;
const nothing = () => undefined;

/** Beside the panel, the portal shrinks until it has the width of a desktop. */
const firstZoom = (): number => (window.innerWidth >= 1100 && window.innerWidth < 1680 ? 0.75 : 1);

/** The lab wears the theme that is chosen in the portal, and speaks the language, if one was chosen. */
function useLook({ scenario, state }: Partial<PlaybackView> = {}): void {
  const { t, i18n } = useTranslation("replay");
  const { theme = "dark", language: shown } = state?.preferences ?? {};
  const isImposed = useMemo(() => scenario && languageOf(scenario), [scenario]);
  const language = isImposed ? undefined : shown;
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
    if (language && i18n.language !== localeOf(language))
      void i18n.changeLanguage(localeOf(language));
    document.documentElement.lang = i18n.language;
    document.title = t("lab.title");
  }, [theme, language, i18n, t]);
}

/** What the address asks for. */
export interface Opening {
  readonly namedScenario: NamedScenario;
  readonly atMs?: number | undefined;
  readonly refusal?: Refusal;
}

interface LabProps {
  readonly opening: Opening;
  readonly language: LanguageCode;
}

export function Lab({ opening, language }: LabProps): ReactNode {
  const { t } = useTranslation("replay");
  const [{ playback, frame }, setStage] = useState<{ playback?: Playback; frame?: Window }>({});
  const view = useSyncExternalStore(playback?.subscribe ?? never, playback?.view ?? nothing);
  const [zoom, setZoom] = useState(firstZoom);
  const loader = useScenarioLoader(playback, opening.namedScenario, opening.refusal);
  const isDropping = useFileDrop(frame, loader.openFile);
  useLook(view);

  function connect(frame: StageWindow | null): void {
    // The frame has loaded a second time, so the run that was in it is gone.
    if (playback) return window.location.reload();
    if (!frame) return;
    const made =
      frame.stage && new Playback(frame.stage, language, opening.namedScenario, opening.atMs);
    for (const type of ["click", "keydown"])
      frame.addEventListener(type, ({ isTrusted }) => isTrusted && made?.touch(), true);
    setStage({ playback: made, frame });
  }

  return (
    <div className={styles.lab}>
      <LabHeader view={view} zoom={zoom} onZoom={setZoom} />
      <main className={styles.stage} aria-busy={view?.targetMs !== undefined}>
        <iframe
          title={t("lab.stage")}
          src={STAGE_URL}
          style={{ width: `${100 / zoom}%`, height: `${100 / zoom}%`, transform: `scale(${zoom})` }}
          onLoad={({ currentTarget }) => connect(currentTarget.contentWindow)}
        />
      </main>
      {playback && view ? (
        <>
          <section className={styles.playback} aria-label={t("transport.title")}>
            <Transport playback={playback} view={view} />
            <Timeline key={view.name} view={view} onSeek={(ms) => playback.seek(ms)} />
          </section>
          <Panel playback={playback} view={view} loader={loader} />
        </>
      ) : (
        <div className={styles.waiting}>
          {frame && !playback ? (
            <Failed text={t("lab.failed")} onRetry={() => window.location.reload()} />
          ) : (
            <Loading />
          )}
        </div>
      )}
      {isDropping && (
        <div className={styles.dropping}>
          <FileUp size={40} />
          {t("files.drop")}
        </div>
      )}
    </div>
  );
}
