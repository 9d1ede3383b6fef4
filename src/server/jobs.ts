import type { FastifyBaseLogger } from "fastify";

const JOB_INTERVAL_MS = 15_000;
const HASTE_MS = 1_000;

/** Does all that has fallen due. It must be safe to run twice, and on two nodes at once. */
export type Job = () => Promise<void>;

type Observer = (name: string, outcome: "done" | "failed") => void;

/** Runs the jobs one after another: every 15 s, and on demand. */
export class Jobs {
  private readonly jobs = new Map<string, Job>();
  private readonly hastened = new Set<string>();
  private latestRun = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  private observer: Observer | undefined;

  constructor(private readonly log: FastifyBaseLogger) {}

  add(name: string, job: Job): void {
    this.jobs.set(name, job);
  }

  observe(observer: Observer): void {
    this.observer = observer;
  }

  start(): void {
    void this.runAll().then(() => {
      if (!this.stopped) this.timer = setTimeout(() => this.start(), JOB_INTERVAL_MS);
    });
  }

  /** Resolves once every job has had a run that began after this call. */
  runAll(): Promise<void> {
    this.latestRun = this.latestRun.then(async () => {
      for (const name of this.jobs.keys()) await this.run(name);
    });
    return this.latestRun;
  }

  /** Runs one job a second from now, once however often it is asked for until that run begins. */
  hasten(name: string): void {
    if (this.hastened.has(name)) return;
    this.hastened.add(name);
    const run = (): Promise<void> => {
      this.hastened.delete(name);
      return this.run(name);
    };
    setTimeout(() => {
      this.latestRun = this.latestRun.then(run);
    }, HASTE_MS).unref();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.latestRun;
  }

  private async run(name: string): Promise<void> {
    if (this.stopped) return;
    try {
      await this.jobs.get(name)?.();
      this.observer?.(name, "done");
    } catch (err) {
      this.log.error({ err, job: name }, "A job failed");
      this.observer?.(name, "failed");
    }
  }
}
