import { EMPTY } from "rxjs";
import type { Commands } from "../stores/runtime-api";
import { createHttp } from "../transport/http";

const http = createHttp({ origin: window.location.origin });

/** The sandbox stands for an outside party, so it has no runtime, no login and no keyed call. */
export const commands: Commands = {
  command: (call, input) => http.call(call, input),
  recover: () => EMPTY,
};
