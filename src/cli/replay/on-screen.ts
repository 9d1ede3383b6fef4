import { JSDOM, VirtualConsole } from "jsdom";
import { type Player, playThrough } from "../../replay/core/run-scenario";
import { JSDOM_GAPS, quietenJsdom } from "../../replay/views/jsdom-gaps";

/** Node has these too, but jsdom's elements take only their own. */
const SHARED_WITH_NODE = /^(Abort.*|.*Event|EventTarget|FormData|navigator|\w+Storage)$/;

/** Makes this process a page. It must be one before the views are imported. */
function becomePage(): void {
  const { window } = new JSDOM('<!doctype html><html><body><div id="root"></div></body></html>', {
    url: "https://riverboat.invalid",
    pretendToBeVisual: true,
    virtualConsole: new VirtualConsole(),
  });
  Object.assign(window, JSDOM_GAPS);
  for (const name of Object.getOwnPropertyNames(window)) {
    if (name in globalThis && !SHARED_WITH_NODE.test(name)) continue;
    const value: unknown = Reflect.get(window, name);
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"] as const)
    Reflect.set(globalThis, name, window[name].bind(window));
  quietenJsdom();
}

becomePage();
const { startPortal } = await import("../../replay/views/portal-run");

/** Plays a scenario with the whole portal rendered in jsdom. */
export const runOnScreen: Player = async (script) => {
  const run = await startPortal(script, { language: script.header.language ?? "EN" });
  try {
    await run.skipTo(-1);
    return await playThrough(run.replay);
  } finally {
    run.stop();
  }
};
