import {
  AUDIENCES,
  type MemberSubject,
  type OfficeSubject,
  type PublicSubject,
  type Subject,
} from "../../protocol/live/staleness";
import type { Hint } from "./wakeups";

/** The wake-up that tells pages to read again. A member's subject needs the member. */
export function staleHint(subject: OfficeSubject | PublicSubject): Hint;
export function staleHint(subject: MemberSubject | OfficeSubject, memberId: string): Hint;
export function staleHint(subject: Subject, memberId = ""): Hint {
  return `stale:${subject}:${AUDIENCES[subject] ?? memberId}`;
}
