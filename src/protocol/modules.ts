import * as z from "zod/mini";

/** The parts of the portal that an operator can leave out. Off, one is hidden and its calls are closed. */
const MODULE_NAMES = [
  "promotions",
  "vip",
  "cashback",
  "rebate",
  "tickets",
  "points",
  "missions",
  "chat",
  "feedback",
] as const;

export const moduleName = z.enum(MODULE_NAMES);
export type ModuleName = z.output<typeof moduleName>;

export const modulesSchema = z.record(moduleName, z.boolean());
export type Modules = z.output<typeof modulesSchema>;

export const ALL_MODULES = Object.fromEntries(MODULE_NAMES.map((name) => [name, true])) as Modules;
