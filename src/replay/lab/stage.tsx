import "../../ui/theme/base.css";
import { createRoot } from "react-dom/client";
import { fetchLaterParts } from "../../app/loading/later";
import { createI18n } from "../../i18n/create-i18n";
import { loadPreferences } from "../../stores/preferences";
import { memoryStorage } from "../../transport/storage";
import { mockPorts } from "../core/mock-ports";
import { clockStartMs, Replay, zeroMs } from "../core/replay";
import { installClock } from "../core/virtual-clock";
import { PortalPage } from "../views/replay-page";
import { LAB_GAMES } from "./demo-games";
import type { Stage, StageWindow } from "./stage-api";
import { Trace } from "./trace";
import { watchUser } from "./watch-user";

/** The theme and the language last from one run to the next. */
const deviceStorage = memoryStorage();
let endRun: (() => void) | undefined;

const open: Stage["open"] = async (scenario, language, { onAction, onRoute }) => {
  const chosen = loadPreferences(deviceStorage).language ?? language;
  const [i18n] = await Promise.all([createI18n(chosen), fetchLaterParts()]);
  endRun?.();

  const { header } = scenario;
  const { advance, uninstall } = installClock(clockStartMs(header));
  const trace = new Trace(zeroMs(header));
  const page = new PortalPage(header.route, onRoute);
  const replay = new Replay(scenario, {
    advance,
    page,
    client(server) {
      server.state.games = LAB_GAMES;
      return { ...trace.watchPorts(mockPorts(server)), deviceStorage };
    },
  });
  const { runtime } = replay.client;
  runtime.setPreferences({ language: chosen });
  trace.watchStores(runtime.stores);

  const root = createRoot(document.getElementById("root") ?? document.body);
  endRun = () => {
    root.unmount();
    page.setHidden(false);
    replay.stop();
    uninstall();
  };
  await replay.playTo(-1);
  await new Promise<void>((mounted) => {
    root.render(page.render(watchUser(runtime, onAction), i18n, mounted));
  });
  return { replay, marks: trace.marks };
};

// A window or a link that left this page would be the real portal, with its real accounts.
window.open = () => null;
window.addEventListener("click", (click) => {
  if (click.target instanceof Element && click.target.closest("a[href]")) click.preventDefault();
});

(window as StageWindow).stage = { open };
