import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { isoDecimalsOf } from "../protocol/money/currency";
import { DEFAULT_SETTINGS, type Settings, withChange } from "../protocol/settings";
import type { Config, Mode } from "./config";
import type { Db, Secrets } from "./db/schema";
import { StartupError } from "./startup-error";
import { newToken, newWebhookSecret } from "./tokens";

interface Shared {
  readonly epoch: string;
  readonly settings: Settings;
  readonly clockOffsetMs: number;
}

/** How a new production database differs from the defaults, which one that is upgraded takes. */
const FOR_REAL_MONEY: Partial<Settings> = { identityBefore: "withdrawal" };

function newSecrets(): Secrets {
  return { operatorKey: newToken(), webhookSecret: newWebhookSecret() };
}

export async function readShared(db: Db): Promise<Shared> {
  const row = await db.selectFrom("installation").selectAll().executeTakeFirstOrThrow();
  return {
    epoch: row.epoch,
    settings: withChange(DEFAULT_SETTINGS, row.settings),
    clockOffsetMs: row.clock_offset_ms,
  };
}

/**
 * Gives a minor unit to a database from before that was stored. Money that it holds was counted in
 * what this runtime's `Intl` says, and keeps that meaning, so no SQL migration could do this.
 */
async function storeMinorUnit(db: Db, { currency }: Pick<Settings, "currency">): Promise<void> {
  const format = new Intl.NumberFormat("en", { style: "currency", currency });
  await sql`
    update installation set settings = settings || jsonb_build_object('currencyDecimals', case
      when exists (select from transfers) then ${format.resolvedOptions().maximumFractionDigits}::int
      else ${isoDecimalsOf(currency)}::int end)
    where settings -> 'currencyDecimals' is null`.execute(db);
}

/** The mode that a database was made for, unless no server has started on it yet. */
export async function modeOf(db: Db): Promise<Mode | undefined> {
  const { rows } = await sql`select 1 where to_regclass('installation') is not null`.execute(db);
  if (rows.length === 0) return undefined;
  return (await db.selectFrom("installation").select("mode").executeTakeFirst())?.mode;
}

/** Says that this is another history than the one that clients have followed. They load afresh. */
export async function changeEpoch(db: Db): Promise<string> {
  if (!(await modeOf(db))) throw new StartupError("The database holds nothing of Riverboat's.");
  const epoch = randomUUID();
  await db.updateTable("installation").set({ epoch }).execute();
  return epoch;
}

/** This node's copy of what all nodes share: the epoch, the settings and the clock's offset. */
export class Installation {
  private reloadsStarted = 0;
  private newestApplied = 0;

  private constructor(
    private readonly db: Db,
    private shared: Shared,
    readonly secrets: Secrets,
  ) {}

  /** Claims an empty database for the configured mode, and refuses one of the other mode. */
  static async open(db: Db, config: Config): Promise<Installation> {
    await db
      .insertInto("installation")
      .values({
        mode: config.mode,
        settings: JSON.stringify({
          ...DEFAULT_SETTINGS,
          ...(config.mode === "production" && FOR_REAL_MONEY),
        }),
        demo_secrets: config.mode === "demo" ? JSON.stringify(newSecrets()) : null,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();

    const row = await db.selectFrom("installation").selectAll().executeTakeFirstOrThrow();
    if (row.mode !== config.mode) {
      throw new StartupError(`MODE is ${config.mode}, but this database was made for ${row.mode}.`);
    }
    await storeMinorUnit(db, withChange(DEFAULT_SETTINGS, row.settings));
    const generated = row.demo_secrets ?? newSecrets();
    return new Installation(db, await readShared(db), {
      operatorKey: config.operatorKey ?? generated.operatorKey,
      webhookSecret: config.webhookSecret ?? generated.webhookSecret,
    });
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
