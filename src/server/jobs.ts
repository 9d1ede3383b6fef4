import type { FastifyBaseLogger } from "fastify";

const JOB_INTERVAL_MS = 15_000;

/** Does all that has fallen due. It must be safe to run twice, and on two nodes at once. */
export type Job = () => Promise<void>;

type Observer = (name: string, outcome: "done" | "failed") => void;

/** Runs the jobs one after another: every 15 s, and on demand. */
export class Jobs {
  private readonly jobs = new Map<string, Job>();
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
      for (const [name, job] of this.jobs) {
        if (this.stopped) return;
        try {
          await job();
          this.observer?.(name, "done");
        } catch (err) {
          this.log.error({ err, job: name }, "A job failed");
          this.observer?.(name, "failed");
        }
      }
    });
    return this.latestRun;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.latestRun;
  }
}
