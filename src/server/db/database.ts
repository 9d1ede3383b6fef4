import type { Lane } from "./lanes";
import type { Db } from "./schema";

/** Carries short texts between the nodes that share a database. Any of them may be lost. */
export interface Channel {
  send(payload: string): Promise<void>;
  listen(onPayload: (payload: string) => void): void;
}

export interface Database {
  /** With no limit on its time. */
  readonly db: Db;
  /** Absent on the embedded database, which has one connection. */
  readonly lanes?: Readonly<Record<Lane, Db>>;
  /** Absent on the embedded database, which has one node. */
  readonly channel?: Channel;
  close(): Promise<void>;
}
