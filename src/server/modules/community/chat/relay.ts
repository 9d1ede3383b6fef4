import { setTimeout as sleep } from "node:timers/promises";
import type { Relay } from "../../../events/hub";
import type { Peer } from "../../../events/peer";
import type { Caller } from "../../../http/access-control";
import type { Services } from "../../../services";
import { readRoom } from "./room";

/** After a read the relay rests this long, which gathers a busy room into batches. */
const REST_MS = 250;

/**
 * Sends the room's changes to this node's sockets. It reads once for all of them, past one cursor.
 * A batch says where it begins, so a client that lacks what came before fetches that itself.
 */
export class ChatRelay implements Relay {
  private readonly peers = new Set<Peer>();
  private cursor: { epoch?: string; after: number } = { after: 0 };
  private stale = false;
  private running = false;

  constructor(private readonly services: Pick<Services, "db" | "log" | "installation">) {
    this.wake();
  }

  join(peer: Peer, caller: Caller | undefined): () => void {
    if (caller && caller.role !== "trial") this.peers.add(peer);
    return () => this.peers.delete(peer);
  }

  wake(): void {
    this.stale = true;
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.stale) {
      this.stale = false;
      await this.relay().catch((err: unknown) => {
        this.services.log.warn({ err }, "The chat room could not be read");
      });
      await sleep(REST_MS, undefined, { ref: false });
    }
    this.running = false;
  }

  private async relay(): Promise<void> {
    const batch = await readRoom(this.services.db, this.cursor);
    this.cursor = { epoch: batch.epoch, after: batch.head };
    if (batch.head === batch.after || !this.services.installation.settings.modules.chat) return;
    for (const peer of this.peers) peer.send("chat", batch);
  }
}
