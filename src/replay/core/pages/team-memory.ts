import type { Accrual, Activity, Team } from "../../../protocol/agents/team-topic";

/** All that the `team` topic has said, of which it holds only the newest. */
export class TeamMemory {
  /** Whether the scenario has given the topic, and its salary. Until it does, the log decides. */
  isScripted = false;
  isSalaryScripted = false;
  /** Oldest first. */
  readonly activity = new Map<string, Activity>();
  /** The most that each period showed, by its start. */
  readonly accruals = new Map<number, Accrual>();
  /** Downlines who may be in no activity, and when each was first heard of. */
  readonly names = new Map<string, string>();
  /** The names of the campaigns that a page has added, by their codes. */
  readonly campaigns = new Map<string, string>();

  note({ activity, salary }: Team): void {
    for (const one of activity.toReversed()) {
      const key = `${one.id} ${one.kind} ${one.username} ${one.amount}`;
      if (!this.activity.has(key)) this.activity.set(key, { ...one, id: `${this.activity.size}` });
    }
    for (const { name } of salary?.earners ?? []) this.meet(name);
    if (salary?.amount) this.accruals.set(Date.parse(salary.periodStart), salary);
  }

  meet(name: string): void {
    if (!this.names.has(name)) this.names.set(name, new Date().toISOString());
  }
}
