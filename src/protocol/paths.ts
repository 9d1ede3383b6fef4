export const API_PATH = /^\/(wps|lgw|lotto|ops|hooks|sandbox)(\/|$)/;

/** Whether a path belongs to the API, where an unknown one is an error and not a page. */
export function isApiPath(path: string): boolean {
  return API_PATH.test(path);
}

/** The replay lab. Its files stand in a folder of this name, so any static server can serve it. */
export const LAB_PATH = "/replay";

/** The back office, in a folder of its own likewise. */
export const OFFICE_PATH = "/admin";

/** Whether the portal's own page is what this path shows. */
export function isPortalRoute(path: string): boolean {
  const [, first = ""] = path.split("/");
  const others = [LAB_PATH, OFFICE_PATH, "/healthz", "/metrics", "/socket.io"];
  const isFile = path.includes(".") && path !== "/index.html";
  return !isApiPath(path) && !others.includes(`/${first}`) && !isFile;
}

/** The sandbox providers' own pages. Each takes its subject from the address's fragment. */
export const SANDBOX_PAGES = {
  payment: "/sandbox/pay",
  game: "/sandbox/play",
  trial: "/sandbox/try",
  verify: "/sandbox/verify",
} as const;
