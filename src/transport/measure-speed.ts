const SAMPLES = 3;
const TIMEOUT_MS = 5_000;

async function roundTripMs(origin: string, signal: AbortSignal): Promise<number> {
  const startMs = performance.now();
  const reply = await fetch(`${origin}/healthz`, {
    cache: "no-store",
    credentials: "omit",
    signal,
  });
  const { success } = (await reply.json()) as { success?: unknown };
  if (success !== true) throw new Error(`${origin} is not ready`);
  return performance.now() - startMs;
}

/**
 * The median of three round trips, which leaves out the one that set up the connection. Gives
 * nothing if the portal did not answer all three there within 5 s.
 */
export async function measureSpeed(origin: string): Promise<number | undefined> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const samples: number[] = [];
  try {
    while (samples.length < SAMPLES) samples.push(await roundTripMs(origin, signal));
  } catch {
    return undefined;
  }
  return samples.sort((one, other) => one - other)[(SAMPLES - 1) / 2];
}
