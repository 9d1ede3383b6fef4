import "../../ui/theme/base.css";
import type { LanguageCode } from "../../protocol/language/languages";
import { loadPreferences } from "../../stores/preferences";
import { memoryStorage } from "../../transport/storage";
import { mockPorts } from "../core/mock-ports";
import { languageOf, zeroMs } from "../core/replay";
import { startPortal } from "../views/portal-run";
import { PortalPage } from "../views/replay-page";
import type { Run, Stage, StageWindow } from "./stage-api";
import { stayOnPage } from "./stay-on-page";
import { Trace } from "./trace";
import { watchUser } from "./watch-user";

/** The theme and the language last from one run to the next. */
const deviceStorage = memoryStorage();
let run: Run | undefined;
let chosen: LanguageCode | null = null;
let isImposed = false;

const open: Stage["open"] = async (scenario, language, { onAction, onRoute }) => {
  const { header } = scenario;
  const trace = new Trace(zeroMs(header));
  run?.stop();
  if (!isImposed) chosen = loadPreferences(deviceStorage).language;
  isImposed = languageOf(scenario) !== undefined;
  const started = await startPortal(scenario, {
    language: languageOf(scenario) ?? chosen ?? language,
    page: new PortalPage(header.route, { onRoute }),
    client: (server) => ({ ...trace.watchPorts(mockPorts(server)), deviceStorage }),
    forViews: (runtime) => watchUser(runtime, onAction),
  });
  trace.watchStores(started.replay.client.runtime.stores);
  return (run = { ...started, marks: trace.marks });
};

stayOnPage();
(window as StageWindow).stage = { open };
