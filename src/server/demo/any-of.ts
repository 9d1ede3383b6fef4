import { randomInt } from "node:crypto";

export function anyOf<T>(choices: readonly T[]): T {
  return choices[randomInt(choices.length)] as T;
}
