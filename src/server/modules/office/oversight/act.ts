import { refusal } from "../../../../protocol/errors";
import type { OperatorAction, Oversee } from "../../../http/access-control";
import { lockMember } from "../../../ledger/member-lock";
import type { Services, Tx } from "../../../services";
import { revise } from "../../settings";
import { admitAlone, keepRequest, NeedsSecond, type Stake } from "./approvals";
import { logged, type Sides } from "./log";
import { readSubject } from "./subjects";
import { SUMS } from "./sums";

type Admit = (tx: Tx, action: OperatorAction, stake: Stake) => Promise<void>;

/** Money is measured, admitted and noted under its member's lock, so no bet comes in between. */
function overseer(action: OperatorAction, sides: Sides, admit: Admit): Oversee {
  const sum = SUMS.get(action.call);
  const { memberId } = sides.before;
  return async (tx, write) => {
    if (!sum) return write(tx);
    // The handler says what was not found. Should it find something after all, that is undone.
    if (memberId === null) return write(tx).then(() => Promise.reject(refusal("member_not_found")));
    await lockMember(tx, memberId);
    sides.before = await readSubject(tx.db, action);
    const amount = (await sum.measure(action.input, sides.before, tx)) ?? 0;
    await admit(tx, action, { member_id: memberId, kind: sum.kind, amount });
    const result = await write(tx);
    sides.after = await readSubject(tx.db, action);
    return result;
  };
}

/**
 * What an operator's every write, and every read of private details, goes through: it is logged,
 * a large sum waits for a second operator, and open pages hear of new content.
 */
export async function act<T>(
  { db, clock, log, transact }: Services,
  action: OperatorAction,
  work: (oversee: Oversee) => T | Promise<T>,
  admit: Admit = admitAlone,
): Promise<T> {
  async function attempt(sides: Sides): Promise<T> {
    try {
      return await work(overseer(action, sides, admit));
    } catch (error) {
      throw error instanceof NeedsSecond ? await transact((tx) => keepRequest(tx, error)) : error;
    }
  }

  const warn = (err: unknown): void => log.warn({ err }, "An operator's action was not wound up");
  const result = await logged(db, { ...action, at: clock.now() }, attempt, warn);
  const { content, method } = action.call;
  if (content && method !== "GET") await transact((tx) => revise(tx, content)).catch(warn);
  return result;
}
