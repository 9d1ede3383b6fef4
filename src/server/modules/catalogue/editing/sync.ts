import { sql } from "kysely";
import type { ResponseOf } from "../../../../protocol/call";
import { describeIssues } from "../../../../protocol/errors";
import { gameDraft } from "../../../../protocol/games/catalogue-calls";
import type { syncGames } from "../../../../protocol/providers/office-calls";
import type { Db } from "../../../db/schema";
import type { ProviderGame } from "../../../providers/kit";
import type { Tx } from "../../../services";
import type { Synced } from "../tables";
import { everyGame, type GameToSave, lockCatalogue, saveGames, toListed } from "./games";

/** The fields that a provider decides, for as long as the operator does not. */
const SYNCED = [
  "name",
  "gameType",
  "subCategory",
  "vendor",
  "image",
  "returnPpm",
  "trial",
  "enabled",
] as const;

const MAX_SKIPPED_SHOWN = 50;
const MAX_PICTURE_ORIGINS = 20;
const vendorName = gameDraft.shape.name;

function toDraft(provider: string, game: ProviderGame): GameToSave | string {
  const studio = vendorName.safeParse(game.vendor);
  if (!studio.success) return `vendor: ${describeIssues(studio.error.issues)}`;
  const vendor = `${provider}-${studio.data.toLowerCase().replace(/[^a-z\d]+/g, "-")}`.slice(0, 64);
  // A game is still worth having without its picture.
  const image = gameDraft.shape.image.safeParse(game.image).data;
  const { data, error } = gameDraft.safeParse({ ...game, provider, vendor, image });
  return data ? { ...data, vendorName: studio.data } : describeIssues(error.issues);
}

/** A field takes the provider's value when that has changed, and otherwise keeps the operator's. */
function merge(ours: GameToSave, before: Synced, theirs: Synced) {
  const changed = SYNCED.filter((field) => theirs[field] !== before[field]).filter(
    // A game that the operator had hidden must not come back when the provider does.
    (field) => field !== "enabled" || theirs.enabled === true || ours.enabled,
  );
  const news: Synced = Object.fromEntries(changed.map((field) => [field, theirs[field]]));
  return changed.length > 0 && { game: { ...ours, ...news }, synced: { ...before, ...news } };
}

/** Brings the catalogue in line with a provider's list. A game that has left the list is hidden. */
export async function syncCatalogue(
  tx: Tx,
  provider: string,
  games: readonly ProviderGame[],
): Promise<ResponseOf<typeof syncGames>> {
  await lockCatalogue(tx);
  const rows = await everyGame(tx.db).execute();
  const known = new Map(rows.map((row) => [row.code.toLowerCase(), row]));
  const vendors = new Set(rows.map(({ vendor }) => vendor));
  const skipped: string[] = [];
  const listed = new Set<string>();
  const saving: { game: GameToSave; synced: Synced }[] = [];

  for (const game of games) {
    const draft = toDraft(provider, game);
    const key = game.code.trim().toLowerCase();
    const row = known.get(key);
    if (typeof draft === "string") skipped.push(`${key.slice(0, 64)}: ${draft}`);
    else if (row && row.provider !== provider)
      skipped.push(`${key}: another provider has this code`);
    else if (!listed.has(key)) {
      const theirs: Synced = Object.fromEntries(SYNCED.map((field) => [field, draft[field]]));
      const merged = row
        ? merge(toListed(row), row.synced ?? { enabled: true }, theirs)
        : { game: draft, synced: theirs };
      const vendorName = merged && !vendors.has(merged.game.vendor) ? draft.vendorName : undefined;
      if (merged) saving.push({ ...merged, game: { ...merged.game, vendorName } });
    }
    listed.add(key);
  }
  for (const [key, row] of known) {
    if (row.provider !== provider || !row.synced || listed.has(key)) continue;
    const merged = merge(toListed(row), row.synced, { ...row.synced, enabled: false });
    if (merged) saving.push({ ...merged, game: { ...merged.game, vendorName: undefined } });
  }

  if (saving.length > 0) {
    const ids = await saveGames(
      tx,
      saving.map(({ game }) => game),
    );
    const states = saving.map(({ synced }, index) => ({ id: ids[index], synced }));
    await sql`update games set synced = s.synced
      from jsonb_to_recordset(${JSON.stringify(states)}::text::jsonb) as s (id text, synced jsonb)
      where node_id = s.id`.execute(tx.db);
  }
  const added = saving.filter(({ game }) => game.id === undefined).length;
  return {
    added,
    changed: saving.length - added,
    skipped: skipped.length,
    problems: skipped.slice(0, MAX_SKIPPED_SHOWN),
  };
}

/** The hosts that most of a provider's pictures are on, which pages must be allowed to load from. */
export async function pictureOriginsOf(db: Db, provider: string): Promise<string[]> {
  const { rows } = await sql<{ origin: string }>`
    select origin from games, substring(icon_url from '^https?://[\\w.:-]+(?=/)') origin
    where provider = ${provider} and origin is not null
    group by origin order by count(*) desc, origin limit ${MAX_PICTURE_ORIGINS}`.execute(db);
  return rows.map(({ origin }) => origin);
}
