import type * as z from "zod/mini";

/** The back office's tabs of settings, in order. */
// prettier-ignore
export const SETTING_SECTIONS = [
  "brand", "region", "features", "registration", "security", "cashier", "protection", "agents",
  "service", "hosts", "access",
] as const;
/** Those that it shows beside the promotions. */
export const RATE_SECTIONS = ["wagering", "vip", "rebate", "tickets", "points"] as const;
export type Section = (typeof SETTING_SECTIONS | typeof RATE_SECTIONS)[number];

export interface Setting<Schema extends z.ZodMiniType = z.ZodMiniType> {
  /** Null for one that an operator does not edit. */
  readonly section: Section | null;
  readonly schema: Schema;
  readonly initial: z.output<Schema>;
}

export function setting<Schema extends z.ZodMiniType>(
  section: Section | null,
  schema: Schema,
  initial: NoInfer<z.output<Schema>>,
): Setting<Schema> {
  return { section, schema, initial };
}

/**
 * A setting that every page is told, in the `status` topic. A page reads it with `told`, which
 * checks less than the server has: it must not refuse what a newer server allows.
 */
export function publicSetting<Schema extends z.ZodMiniType, Told extends z.ZodMiniType>(
  section: Section | null,
  schema: Schema,
  initial: NoInfer<z.output<Schema>>,
  told: Told,
): Setting<Schema> & { readonly told: Told } {
  return { section, schema, initial, told };
}

/** One part of each declaration, by the setting's name. */
export function partOf<All extends Record<string, object>, Part extends keyof All[keyof All]>(
  all: All,
  part: Part,
): { [Name in keyof All]: All[Name][Part] } {
  const parts = Object.entries(all).map(([name, one]) => [name, (one as All[keyof All])[part]]);
  return Object.fromEntries(parts) as { [Name in keyof All]: All[Name][Part] };
}
