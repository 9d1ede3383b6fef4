import { createHmac, randomBytes } from "node:crypto";
import { DEFAULT_SETTINGS, type Settings, withChange } from "../protocol/settings";
import type { Config } from "./config";
import type { Db, Secrets } from "./db/schema";
import { StartupError } from "./startup-error";
import { newToken } from "./tokens";

interface Shared {
  readonly epoch: string;
  readonly settings: Settings;
  readonly clockOffsetMs: number;
}

function newSecrets(): Secrets {
  return { operatorKey: newToken(), webhookSecret: `whsec_${randomBytes(24).toString("base64")}` };
}

export async function readShared(db: Db): Promise<Shared> {
  const row = await db.selectFrom("installation").selectAll().executeTakeFirstOrThrow();
  return {
    epoch: row.epoch,
    settings: withChange(DEFAULT_SETTINGS, row.settings),
    clockOffsetMs: row.clock_offset_ms,
  };
}

/** This node's copy of what all nodes share: the epoch, the settings and the clock's offset. */
export class Installation {
  private reloadsStarted = 0;
  private newestApplied = 0;

  private constructor(
    private readonly db: Db,
    private shared: Shared,
    private readonly nodeSecret: string,
    readonly secrets: Secrets,
  ) {}

  /** Claims an empty database for the configured mode, and refuses one of the other mode. */
  static async open(db: Db, config: Config): Promise<Installation> {
    await db
      .insertInto("installation")
      .values({
        mode: config.mode,
        settings: JSON.stringify(DEFAULT_SETTINGS),
        demo_secrets: config.mode === "demo" ? JSON.stringify(newSecrets()) : null,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();

    const row = await db.selectFrom("installation").selectAll().executeTakeFirstOrThrow();
    if (row.mode !== config.mode) {
      throw new StartupError(`MODE is ${config.mode}, but this database was made for ${row.mode}.`);
    }
    const generated = row.demo_secrets ?? newSecrets();
    return new Installation(db, await readShared(db), row.node_secret, {
      operatorKey: config.operatorKey ?? generated.operatorKey,
      webhookSecret: config.webhookSecret ?? generated.webhookSecret,
    });
  }

  /** 32 bytes that every node on this database derives alike. */
  keyFor(purpose: string): Buffer {
    return createHmac("sha256", this.nodeSecret).update(purpose).digest();
  }

  get epoch(): string {
    return this.shared.epoch;
  }

  get settings(): Settings {
    return this.shared.settings;
  }

  get clockOffsetMs(): number {
    return this.shared.clockOffsetMs;
  }

  /** Of two reloads that overlap, the one that started later wins. */
  async reload(): Promise<void> {
    const turn = ++this.reloadsStarted;
    const shared = await readShared(this.db);
    if (turn < this.newestApplied) return;
    this.newestApplied = turn;
    this.shared = shared;
  }
}
