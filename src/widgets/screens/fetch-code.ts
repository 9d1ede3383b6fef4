import { completeEnglish } from "../../i18n/english";

const TIMEOUT_MS = 120_000;
/** Code arrives in real time, even in a replay that has since taken over the page's timers. */
const afterRealTime = setTimeout.bind(globalThis);
const cancelRealTime = clearTimeout.bind(globalThis);

export class ChunkError extends Error {}

/** Every fetch so far. A replay waits for them before it looks at the screen. */
export const fetches: Promise<unknown>[] = [];

/** Fetches a part of the portal's code, and its texts. */
export async function fetchCode<Code>(
  load: () => Promise<Code>,
  loadTexts = completeEnglish,
): Promise<Code> {
  let timer: ReturnType<typeof afterRealTime> | undefined;
  try {
    const timeout = new Promise<never>(
      (_resolve, reject) => (timer = afterRealTime(reject, TIMEOUT_MS)),
    );
    const fetching = Promise.race([Promise.all([load(), loadTexts()]), timeout]);
    fetches.push(fetching);
    const [code] = await fetching;
    return code;
  } catch (cause) {
    throw new ChunkError("A page's code could not be loaded", { cause });
  } finally {
    cancelRealTime(timer);
  }
}
