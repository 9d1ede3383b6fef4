import { hash as digest } from "node:crypto";

// The library answers from another thread, whenever that is done. A history must not depend on when.
export const hash = async (password) => digest("sha256", password);
export const verify = async (hashed, password) => hashed === digest("sha256", password);
