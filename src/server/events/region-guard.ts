import type { Server } from "socket.io";
import { HEARTBEAT_MS } from "../../protocol/live/socket";
import { locate } from "../http/region";
import type { Services } from "../services";

/** Refuses a socket from a blocked region, and closes an open one whose region becomes blocked. */
export function guardRegion(io: Server, services: Services): void {
  const { installation, wakeups, log } = services;

  io.use(({ request }, next) => {
    next(locate(request, services).blocked ? new Error("region_restricted") : undefined);
  });

  function closeBlocked(): void {
    const { blockedRanges, blockedCountries } = installation.settings;
    if (blockedRanges.length + blockedCountries.length === 0) return;
    for (const socket of io.sockets.sockets.values()) {
      if (locate(socket.request, services).blocked) socket.disconnect(true);
    }
  }

  wakeups.listen((hint) => {
    if (hint !== "installation") return;
    installation.reload().then(closeBlocked, (err: unknown) => {
      log.warn({ err }, "Blocked sockets could not be closed");
    });
  });
  // A wake-up may be lost.
  const sweeping = setInterval(closeBlocked, HEARTBEAT_MS).unref();
  io.httpServer.once("close", () => clearInterval(sweeping));
}
