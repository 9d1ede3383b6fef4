export const API_PATH = /^\/(wps|lgw|lotto|ops|hooks|sandbox)(\/|$)/;

/** Whether a path belongs to the API, where an unknown one is an error and not a page. */
export function isApiPath(path: string): boolean {
  return API_PATH.test(path);
}

/** The replay lab. Its files stand in a folder of this name, so any static server can serve it. */
export const LAB_PATH = "/replay";

/** The back office, in a folder of its own likewise. */
export const OFFICE_PATH = "/admin";

/** The sandbox providers' own pages. Each takes its subject from the address's fragment. */
export const SANDBOX_PAGES = {
  payment: "/sandbox/pay",
  game: "/sandbox/play",
  trial: "/sandbox/try",
  verify: "/sandbox/verify",
} as const;
