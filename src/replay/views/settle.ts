import { unstable_IdlePriority as IDLE, unstable_scheduleCallback as schedule } from "scheduler";
import { fetches } from "../../widgets/screens/fetch-code";

/** React holds back what has been suspended for up to 300 ms, in real time. */
const SUSPENSE_MS = 320;
/** A page that never stops changing is looked at as it is. */
const MAX_ROUNDS = 50;

const afterRealTime = setTimeout.bind(globalThis);
const reactIsIdle = () => new Promise<void>((idle) => schedule(IDLE, () => idle()));

let awaitedFetches = 0;

/** Waits until the page has nothing left to fetch or to render, at this moment of virtual time. */
export async function settle(advance: (ms: number) => Promise<unknown>): Promise<void> {
  const page = { hasChanged: true };
  const changes = new MutationObserver(() => (page.hasChanged = true));
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });

  for (let round = 0; page.hasChanged && round < MAX_ROUNDS; round++) {
    page.hasChanged = false;
    await reactIsIdle();
    await advance(0);
    if (awaitedFetches < fetches.length) {
      awaitedFetches = fetches.length;
      await Promise.allSettled(fetches);
      await new Promise((done) => afterRealTime(done, SUSPENSE_MS));
      page.hasChanged = true;
    }
    await reactIsIdle();
  }
  changes.disconnect();
}
