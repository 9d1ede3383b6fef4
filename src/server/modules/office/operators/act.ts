import type { OperatorAction } from "../../../http/doorkeeper";
import type { Services } from "../../../services";
import { revise } from "../../settings";
import { logged } from "./log";

/** What every write by an operator goes through: it is logged, and open pages hear of new content. */
export async function act<T>(
  { db, clock, log, transact }: Services,
  action: OperatorAction,
  work: () => T | Promise<T>,
): Promise<T> {
  const warn = (err: unknown): void => log.warn({ err }, "An operator's action was not wound up");
  const result = await logged(db, { ...action, at: clock.now() }, work, warn);
  const { content } = action.call;
  if (content) await transact((tx) => revise(tx, content)).catch(warn);
  return result;
}
