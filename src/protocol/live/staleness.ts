import type { Call } from "../call";
import type { EventType } from "../events";
import type { Topic } from "./topics";

/** A hint about one of these goes to one member's sockets. */
export type MemberSubject =
  "play" | "referrals" | "deposits" | "logins" | "games" | "team" | "earnings" | "leaderboards";
/** A hint about one of these goes to every operator's. `inspected` is a member whose page is open, and `books` any member. */
export type OfficeSubject = "office" | "queues" | "chat" | "inspected" | "books";
/** A hint about one of these goes to every socket. */
export type PublicSubject = "draws" | "clock";

/** What a `stale` message can name. Such a hint is not logged and carries no data. */
export type Subject = MemberSubject | OfficeSubject | PublicSubject;

type Audience = "operators" | "everyone";

/** Who hears of each subject that is not one member's. */
export const AUDIENCES: Partial<Record<Subject, Audience>> = {
  office: "operators",
  queues: "operators",
  chat: "operators",
  inspected: "operators",
  books: "operators",
  draws: "everyone",
  clock: "everyone",
} satisfies Record<OfficeSubject | PublicSubject, Audience>;

/** What can make an answer stale: an event, a topic's new value, or a hint. */
export type Cause = EventType | Topic | Subject;

const isOperators = ({ access }: Call): boolean => access.includes("operator");

/** Any write by an operator may change any list in the office. */
export function causesOf(call: Call): readonly Cause[] {
  const { staleOn = [], file } = call;
  return isOperators(call) && !file ? [...staleOn, "office"] : staleOn;
}

export function changesOf(call: Call): readonly (MemberSubject | OfficeSubject)[] {
  const { changes = [], method, passive } = call;
  return isOperators(call) && method !== "GET" && !passive ? [...changes, "office"] : changes;
}
