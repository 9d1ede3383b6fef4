import { isDate } from "./patterns";

const OLDEST_YEARS = 120;

/** What is wrong with a `yyyy-MM-dd` birthday, on the day that it is in the portal's time zone. */
export function faultInBirthday(
  birthday: string,
  now: Date,
  { minimumAge, timeZone }: { readonly minimumAge: number; readonly timeZone: string },
): "invalid" | "tooYoung" | undefined {
  if (!isDate(birthday)) return "invalid";

  // Swedish writes dates as ISO 8601 does.
  const today = new Intl.DateTimeFormat("sv", { timeZone }).format(now);
  const hasHadBirthday = today.slice(5) >= birthday.slice(5);
  const age = Number(today.slice(0, 4)) - Number(birthday.slice(0, 4)) - (hasHadBirthday ? 0 : 1);
  if (age < 0 || age > OLDEST_YEARS) return "invalid";
  return age < minimumAge ? "tooYoung" : undefined;
}
