const NOTES_HZ = [880, 1320];
const NOTE_SECONDS = 0.14;

let audio: AudioContext | undefined;

/** Longer than one tab can lag behind another in hearing of the same notice. */
const CLAIM_MS = 60_000;

/** Every tab hears a notice. The first to claim it sounds, among those that are allowed to. */
export function chimeInOneTab(noticeId: string): void {
  // A plain http page has no locks.
  if (!("locks" in navigator)) return chime();
  if (!navigator.userActivation.hasBeenActive) return;
  void navigator.locks.request(
    `riverboat:chime:${noticeId}`,
    { ifAvailable: true },
    async (lock) => {
      if (!lock) return;
      chime();
      await new Promise((release) => setTimeout(release, CLAIM_MS));
    },
  );
}

/** Two short notes. A browser keeps them silent until its user has touched the page. */
export function chime(): void {
  audio ??= new AudioContext();
  const context = audio;
  if (context.state === "suspended") void context.resume();

  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
}
