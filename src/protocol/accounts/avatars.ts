import * as z from "zod/mini";

// prettier-ignore
export const AVATARS = [
  "anchor", "sailboat", "compass", "fish", "shell", "bird",
  "cat", "flame", "clover", "gem", "spade", "moon",
] as const;

export const avatar = z.enum(AVATARS);
export type Avatar = z.output<typeof avatar>;
