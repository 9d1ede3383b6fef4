import { completeEnglish } from "../../i18n/english";
import { browserStorage } from "../../transport/storage";

const TIMEOUT_MS = 120_000;
/** Code arrives in real time, even in a replay that has since taken over the page's timers. */
const afterRealTime = setTimeout.bind(globalThis);
const storage = browserStorage("sessionStorage");

export class ChunkError extends Error {}

/**
 * Fetches a part of the portal's code, and its texts. A release may have removed those files, so a
 * failure reloads the tab, once. Offline it does not, since that would lose the page too.
 */
export async function fetchCode<Code>(name: string, load: () => Promise<Code>): Promise<Code> {
  // Each part has its own mark, or one that loads would let another reload for ever.
  const mark = `reloaded-for-${name}`;
  try {
    const timeout = new Promise<never>((_resolve, reject) => afterRealTime(reject, TIMEOUT_MS));
    const [code] = await Promise.race([Promise.all([load(), completeEnglish()]), timeout]);
    storage.remove(mark);
    return code;
  } catch (cause) {
    if (navigator.onLine && storage.get(mark) === undefined) {
      storage.set(mark, "yes");
      // A mark that was not stored would not stop the next reload.
      if (browserStorage("sessionStorage").get(mark)) window.location.reload();
    }
    throw new ChunkError("A page's code could not be loaded", { cause });
  }
}
