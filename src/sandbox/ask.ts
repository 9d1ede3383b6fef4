import { firstValueFrom } from "rxjs";
import type { Call, InputOf, ResponseOf } from "../protocol/call";
import { createHttp } from "../transport/http";

const http = createHttp({ origin: window.location.origin });

export function ask<C extends Call>(call: C, input: InputOf<C>): Promise<ResponseOf<C>> {
  return firstValueFrom(http.call(call, input));
}
