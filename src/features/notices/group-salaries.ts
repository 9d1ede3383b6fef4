import type { Notice } from "../../hooks/data/use-stores";
import type { EventOf } from "../../protocol/events";

/** One notice to show, and the ids of all that it stands for. */
export interface NoticeGroup {
  readonly notice: Notice;
  readonly ids: readonly string[];
}

function salaryIn(notice: Notice): EventOf<"salary.settled"> | undefined {
  return notice.kind === "event" && notice.event.type === "salary.settled"
    ? notice.event
    : undefined;
}

/** Makes one notice, with their sum, of each kind's payments. It stands where the first of them did. */
export function groupSalaries(notices: readonly Notice[]): NoticeGroup[] {
  const groups = new Map<string, NoticeGroup>();
  for (const notice of notices) {
    const paid = salaryIn(notice);
    const key = paid?.data.kind ?? notice.id;
    const { notice: first = notice, ids = [] } = groups.get(key) ?? {};
    const before = ids.length > 0 ? salaryIn(first) : undefined;

    const event = paid &&
      before && {
        ...before,
        data: { ...before.data, amount: before.data.amount + paid.data.amount },
      };
    groups.set(key, {
      notice: event ? { ...first, kind: "event", event } : first,
      ids: [...ids, notice.id],
    });
  }
  return [...groups.values()];
}
