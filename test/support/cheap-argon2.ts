import { createRequire } from "node:module";

// Stands in for the library where the server runs inside a test. The built command has the real cost.
const argon2 = createRequire(import.meta.url)("@node-rs/argon2");

export const hash = (password, cost) =>
  argon2.hash(password, { ...cost, memoryCost: 8, timeCost: 1 });
export const verify = argon2.verify;
