import pTimeout from "p-timeout";
import type { Services } from "../services";

export const EVERY_MS = 15_000;
const RETRY_MS = 5_000;
const DEADLINE_MS = 2 * 60_000;
/** The least between two runs that a `job:NAME` hint asks for, which gathers a busy node's work into batches. */
const REST_MS = 250;
const STAGGER_MS = 500;

/** Every 15 s, but sooner the first time, so that jobs which start together do not go on running together. */
function staggered(place: number): () => number {
  const firstMs = [EVERY_MS - ((place * STAGGER_MS) % EVERY_MS)];
  return () => firstMs.pop() ?? EVERY_MS;
}

export const HOURLY = (): number => 60 * 60_000;

/**
 * Does all that has fallen due, with the services that it is given. It must be safe to run twice,
 * on two nodes at once, and to be cut off between any two statements.
 */
export type Job = (services: Services) => Promise<void>;

export interface JobRecord {
  readonly name: string;
  readonly runs: { done: number; failed: number };
  /** By `performance.now()`. Until its first success, when the job was added. */
  succeededAtMs: number;
}

interface Entry extends JobRecord {
  readonly job: Job;
  readonly nextInMs: () => number;
  latestRun: Promise<void>;
  /** A run that has been asked for and has not begun. */
  waiting?: Promise<void>;
  /** Whether more than a hint has asked for that run, so that it takes no rest. */
  isDue?: boolean;
  endRest?: () => void;
  timer?: NodeJS.Timeout;
}

/** Runs each job on its own schedule and under a deadline, so that none can hold up another. */
export class Jobs {
  private readonly entries = new Map<string, Entry>();
  private readonly running = new Set<AbortController>();
  private state: "new" | "started" | "stopped" = "new";

  constructor(
    private readonly services: Services,
    private readonly deadlineMs = DEADLINE_MS,
  ) {
    services.wakeups.listen((hint) => {
      const entry = hint.startsWith("job:") && this.entries.get(hint.slice("job:".length));
      if (entry) void this.enqueue(entry);
    });
  }

  get records(): readonly JobRecord[] {
    return [...this.entries.values()];
  }

  /** `nextInMs` is asked after each run that succeeds. */
  add(name: string, job: Job, nextInMs = staggered(this.entries.size)): void {
    const record = { name, runs: { done: 0, failed: 0 }, succeededAtMs: performance.now() };
    this.entries.set(name, { ...record, job, nextInMs, latestRun: Promise.resolve() });
  }

  start(): void {
    this.state = "started";
    for (const entry of this.entries.values()) void this.runNow(entry);
  }

  /** Gives each job, in the order of their adding, a run that begins after this call. */
  async runAll(): Promise<void> {
    for (const entry of this.entries.values()) await this.runNow(entry);
  }

  /** Each running job ends before its next statement, and a run that was to follow does nothing. */
  async stop(): Promise<void> {
    this.state = "stopped";
    for (const run of this.running) run.abort();
    await Promise.all([...this.entries.values()].map((entry) => this.runNow(entry)));
  }

  private runNow(entry: Entry): Promise<void> {
    entry.isDue = true;
    entry.endRest?.();
    return this.enqueue(entry);
  }

  private enqueue(entry: Entry): Promise<void> {
    entry.waiting ??= entry.latestRun = entry.latestRun.then(async () => {
      if (!entry.isDue)
        await new Promise<void>((end) => setTimeout((entry.endRest = end), REST_MS));
      entry.waiting = undefined;
      entry.isDue = false;
      clearTimeout(entry.timer);
      const nextInMs = (await this.run(entry)) ? entry.nextInMs() : RETRY_MS;
      if (this.state === "started")
        entry.timer = setTimeout(() => void this.runNow(entry), nextInMs);
    });
    return entry.waiting;
  }

  private async run(entry: Entry): Promise<boolean> {
    if (this.state === "stopped") return false;
    const run = new AbortController();
    this.running.add(run);
    try {
      const work = entry.job(this.services.inLane("jobs", run.signal));
      await pTimeout(work, { milliseconds: this.deadlineMs });
      entry.runs.done++;
      entry.succeededAtMs = performance.now();
      return true;
    } catch (err) {
      if (!run.signal.aborted) this.services.log.error({ err, job: entry.name }, "A job failed");
      entry.runs.failed++;
      run.abort();
      return false;
    } finally {
      this.running.delete(run);
    }
  }
}
