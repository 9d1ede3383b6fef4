import type { FastifyInstance } from "fastify";
import { ALL_CALLS } from "../../protocol/all-calls";
import { type Call, callName } from "../../protocol/call";
import { vendorBet } from "../../protocol/providers/calls";
import { getImage } from "../../protocol/content/image-calls";
import { getEvents, getSnapshot } from "../../protocol/live/calls";
import { finishPayment, finishRound, getPayment } from "../../protocol/sandbox/calls";
import { logout } from "../../protocol/accounts/member-calls";
import { getSealKey } from "../../protocol/shields/calls";
import { getHelp } from "../../protocol/service/calls";
import { getStatus } from "../../protocol/live/topic-calls";
import { refusal } from "../../protocol/errors";
import type { Services } from "../services";
import { locate } from "./region";

/** What the two closed screens and the back office need, and the sandbox's way of finishing a round. */
const ALWAYS_OPEN: readonly Call[] = [
  getStatus,
  getHelp,
  getImage,
  getSealKey,
  logout,
  finishRound,
];
/** The live stream goes on, so that a page hears of settlements and of the end. */
const OPEN_IN_MAINTENANCE: readonly Call[] = [getSnapshot, getEvents, getPayment, finishPayment];

const isFromAPage = ({ access, path }: Call): boolean =>
  !path.startsWith("/ops/") && !access.includes("operator") && !access.includes("provider");

function stopsForMaintenance(call: Call): boolean {
  return call === vendorBet || (isFromAPage(call) && !OPEN_IN_MAINTENANCE.includes(call));
}

/** Refuses calls in maintenance and from blocked regions. A new call is closed unless listed here. */
export function enforceClosures(app: FastifyInstance, services: Services): void {
  const calls = new Map(
    ALL_CALLS.filter((call) => !ALWAYS_OPEN.includes(call)).map((call) => [callName(call), call]),
  );

  app.addHook("onRequest", ({ method, routeOptions, raw }, _reply, done) => {
    const call = calls.get(`${method === "HEAD" ? "GET" : method} ${routeOptions.url ?? ""}`);
    if (!call) done();
    else if (services.installation.settings.maintenance && stopsForMaintenance(call))
      done(refusal("maintenance"));
    else if (isFromAPage(call) && locate(raw, services).blocked) done(refusal("region_restricted"));
    else done();
  });
}
