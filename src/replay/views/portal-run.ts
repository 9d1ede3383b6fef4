import { createRoot } from "react-dom/client";
import { flushSync } from "react-dom";
import type { LanguageCode } from "../../protocol/language/languages";
import type { Runtime } from "../../stores/runtime-api";
import { SHOWN_MS } from "../../ui/overlays/toast";
import { PAINT_MS } from "../core/driver";
import { clockStartMs, Replay, type ReplayOptions, usesScreen } from "../core/replay";
import type { Script } from "../core/scenario-format";
import { installClock } from "../core/virtual-clock";
import { MOCK_GAMES } from "./demo-games";
import { loadPortal, PortalPage } from "./replay-page";
import { doOnScreen } from "./screen-verbs";
import { settle } from "./settle";

/** A shorter way is played in view, and so keeps what is open. */
const MAX_IN_VIEW_MS = 3_000;
/** A long way with no lines is taken in parts, so that it too can be given up. */
const STRIDE_MS = 10 * 60_000;

export interface PortalRunOptions extends Pick<ReplayOptions, "client"> {
  readonly language: LanguageCode;
  readonly page?: PortalPage;
  /** Gives the views another runtime than the scenario's own actions use. */
  readonly forViews?: (runtime: Runtime) => Runtime;
}

export interface PortalRun {
  readonly replay: Replay;
  /** Waits for the page to show all that has happened. */
  readonly settle: () => Promise<void>;
  /**
   * Plays to that time as fast as it can, and shows the portal. Unless the scenario uses the screen,
   * only the last of the way is rendered. It gives up where `goesOn`, asked now and then, says no.
   */
  readonly skipTo: (timeMs: number, goesOn?: () => boolean) => Promise<void>;
  readonly stop: () => void;
}

/** When the link went down, if it is down at that time. */
function downSinceMs({ steps }: Script, timeMs: number): number | undefined {
  const links = steps.filter(({ verb, atMs }) => verb === "link" && atMs <= timeMs);
  return links[links.findLastIndex(({ value }) => value !== "down") + 1]?.atMs;
}

/** Takes over this document and its clock, for the whole portal on a scenario. Begin with `skipTo`. */
export async function startPortal(script: Script, options: PortalRunOptions): Promise<PortalRun> {
  const { language, page = new PortalPage(script.header.route), forViews } = options;
  const i18n = await loadPortal(language);
  const { advance, uninstall } = installClock(clockStartMs(script.header));
  const screen = { settle: () => settle(advance), use: doOnScreen };
  let isShown = false;
  const replay: Replay = new Replay(script, {
    advance: (ms) => advance(ms, !isShown && replay.next?.verb === "event"),
    page,
    screen,
    client(server) {
      server.state.games = MOCK_GAMES;
      return options.client?.(server) ?? {};
    },
  });
  const { runtime } = replay.client;
  runtime.setPreferences({ language });

  const root = createRoot(document.getElementById("root") ?? document.body);

  async function show(): Promise<void> {
    if (isShown) return;
    isShown = true;
    // A toast leaves by a timer of its view, which was not there.
    for (const { id, at } of runtime.stores.notices.state.toasts)
      if (Date.parse(at) < Date.now() - SHOWN_MS) runtime.actOnNotices({ kind: "dismiss", id });
    await new Promise<void>((mounted) => {
      root.render(page.render(forViews?.(runtime) ?? runtime, i18n, mounted));
    });
  }

  function hide(): void {
    isShown = false;
    flushSync(() => root.render(null));
  }

  async function skipTo(timeMs: number, goesOn = () => true): Promise<void> {
    async function strideTo(untilMs: number): Promise<void> {
      do await replay.playTo(Math.min(untilMs, replay.nowMs + STRIDE_MS), goesOn);
      while (replay.nowMs < untilMs && goesOn());
    }

    await replay.playTo(Math.max(replay.nowMs, -1));
    // A page that opened with the link down would show errors in place of what it had read.
    const cutMs = downSinceMs(script, timeMs);
    const showMs = (cutMs ?? timeMs) - PAINT_MS;
    if (!usesScreen(script) && showMs - replay.nowMs > MAX_IN_VIEW_MS) {
      hide();
      await strideTo(showMs).finally(show);
    }
    await show();
    if (cutMs !== undefined) await screen.settle();
    await strideTo(timeMs);
  }

  function stop(): void {
    root.unmount();
    page.setHidden(false);
    replay.stop();
    uninstall();
  }

  return { replay, settle: screen.settle, skipTo, stop };
}
