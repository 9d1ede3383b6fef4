import { createHash } from "node:crypto";

/** Seeded chance. Each name is a sequence of its own, so one part's draws do not shift another's. */
export function diceOf(seed, name) {
  let [block, used] = [Buffer.from(`${seed} ${name}`), Infinity];
  const word = () => {
    if (used >= 64) [block, used] = [createHash("sha512").update(block).digest(), 0];
    return block.readUInt32LE((used += 4) - 4);
  };
  const random = () => word() / 2 ** 32;
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));

  return {
    random,
    between,
    chance: (share) => random() < share,
    pick: (items) => items[between(0, items.length - 1)],
    bytes: (length) => Buffer.from(Array.from({ length }, word)),
    uuid: () =>
      [word(), word(), word(), word()]
        .map((part) => part.toString(16).padStart(8, "0"))
        .join("")
        .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
  };
}
