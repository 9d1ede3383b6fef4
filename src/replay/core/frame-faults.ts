export const FAULT_KINDS = ["drop", "duplicate", "reorder", "delay"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

const DEFAULT_DELAY_MS = 3_000;

/** What becomes of one socket frame. `reorder` holds it back until the next has gone. */
export interface Fault {
  readonly type: FaultKind;
  readonly delayMs?: number;
}

/** Carries out faults on the frames that pass through it. */
export class FaultyWire {
  private held: (() => void)[] = [];

  pass(deliver: () => void, fault: Fault | undefined): void {
    if (fault?.type === "drop") return;
    if (fault?.type === "reorder") return void this.held.unshift(deliver);
    if (fault?.type === "delay") return void setTimeout(deliver, fault.delayMs ?? DEFAULT_DELAY_MS);

    deliver();
    if (fault?.type === "duplicate") deliver();
    for (const overtaken of this.held.splice(0)) overtaken();
  }
}
