import { completeEnglish } from "../../i18n/english";

const TIMEOUT_MS = 120_000;
/** Code arrives in real time, even in a replay that has since taken over the page's timers. */
const afterRealTime = setTimeout.bind(globalThis);

export class ChunkError extends Error {}

/** Fetches a part of the portal's code, and its texts. */
export async function fetchCode<Code>(load: () => Promise<Code>): Promise<Code> {
  try {
    const timeout = new Promise<never>((_resolve, reject) => afterRealTime(reject, TIMEOUT_MS));
    const [code] = await Promise.race([Promise.all([load(), completeEnglish()]), timeout]);
    return code;
  } catch (cause) {
    throw new ChunkError("A page's code could not be loaded", { cause });
  }
}
