import pTimeout from "p-timeout";
import type * as z from "zod/mini";
import { describeIssues, refusal } from "../../protocol/errors";
import type { Health } from "./health";
import type { ProviderKit } from "./kit";

const ANSWER_WITHIN_MS = 8_000;
/** For what nobody is waiting on. */
export const WORK_WITHIN_MS = 60_000;
const SECRET_NAME = /KEY|SECRET|TOKEN|PASSWORD/i;
const MIN_SECRET_LENGTH = 8;

/** Stands between the server and one module's code, so that nothing the module does can hold it up. */
export class Supervisor {
  private readonly secrets: readonly string[];

  constructor(
    private readonly kit: Pick<ProviderKit, "env" | "log">,
    readonly health: Health,
  ) {
    this.secrets = Object.entries(kit.env).flatMap(([name, value = ""]) =>
      SECRET_NAME.test(name) && !name.endsWith("_FILE") && value.length >= MIN_SECRET_LENGTH
        ? value
        : [],
    );
  }

  inTime<T>(work: () => T | Promise<T>, milliseconds = ANSWER_WITHIN_MS): Promise<T> {
    const message = refusal("provider_unavailable", `No answer came in ${milliseconds / 1000} s.`);
    return pTimeout(Promise.resolve().then(work), { milliseconds, message });
  }

  /** Logs a failure, and shows it in the office. */
  noteFailure(activity: string, error: unknown): void {
    const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
    const hide = (told: string): string =>
      this.secrets.reduce((text, secret) => text.replaceAll(secret, "(hidden)"), told);
    const problem = hide(message);
    this.kit.log.error({ activity, problem, stack: hide(stack) }, "A provider failed");
    this.health.note(activity, problem);
  }

  /** The function, made to give a checked answer in time or reject with `provider_unavailable`. */
  watch<Ask extends ((...question: never[]) => unknown) | undefined>(
    activity: string,
    answer: z.ZodMiniType,
    ask: Ask,
    withinMs?: number,
  ): Ask {
    if (!ask) return ask;
    return (async (...question: never[]) => {
      try {
        const parsed = answer.safeParse(await this.inTime(() => ask(...question), withinMs));
        if (!parsed.success)
          throw new Error(`The answer is not usable: ${describeIssues(parsed.error.issues)}`);
        this.health.note(activity);
        return parsed.data;
      } catch (error) {
        this.noteFailure(activity, error);
        throw refusal("provider_unavailable");
      }
    }) as Ask;
  }
}
