import type { Ports } from "../../streams/ports";
import { apiOrigin } from "./api-origin";
import { serverPorts } from "./server-ports";
import { browserStorage } from "./storage";

/** The ports of one of our own pages, talking to its server. */
export function browserPorts(language: () => string): Ports {
  return {
    ...serverPorts(apiOrigin(), language),
    tabStorage: browserStorage("sessionStorage"),
    deviceStorage: browserStorage("localStorage"),
  };
}
