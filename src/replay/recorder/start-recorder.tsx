import type { i18n as I18n } from "i18next";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import type { Ports } from "../../../streams/ports";
import type { RunningClient } from "../../stores/runtime-api";
import { stateOf } from "../../stores/state";
import { addReplayTexts } from "../views/replay-texts";
import { saveScenario } from "../views/save-scenario";
import { Recorder } from "./recorder";
import { RecorderBar } from "./recorder-bar";

export interface Recording {
  /** For the runtime, in place of the real ones. */
  readonly ports: Ports;
  /** Puts the recorder's bar on the page. */
  readonly show: (runtime: RunningClient, i18n: I18n) => void;
}

export function startRecorder(ports: Ports, onStop: () => void): Recording {
  // The query is left out, since it may hold a token or an invitation.
  const recorder = new Recorder(ports, () => window.location.pathname);

  function show({ stores }: RunningClient, i18n: I18n): void {
    const holder = document.body.appendChild(document.createElement("div"));
    const root = createRoot(holder);
    const save = (): void => {
      const moment = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
      saveScenario(recorder.toLines(stateOf(stores)), `recording-${moment}`);
    };
    const stop = (): void => {
      recorder.stop();
      onStop();
      root.unmount();
      holder.remove();
    };
    root.render(
      <I18nextProvider i18n={addReplayTexts(i18n)}>
        <RecorderBar onSave={save} onStop={stop} />
      </I18nextProvider>,
    );
  }

  return { ports: recorder.ports, show };
}
