import { maskName } from "../games/winners";
import type { Member } from "./members";

/** A nickname begins as the username, which signs in and may be a phone number. That stays masked. */
export function publicName({ username, nickname }: Pick<Member, "username" | "nickname">): string {
  return nickname.toLowerCase() === username.toLowerCase() ? maskName(username) : nickname;
}
