import { sql } from "kysely";
import type { RequestOf } from "../../../../protocol/call";
import * as calls from "../../../../protocol/games/catalogue-calls";
import { currencyOf } from "../../../../protocol/money/currency";
import { refusal } from "../../../../protocol/errors";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../../../protocol/language/languages";
import type { OperatorRole } from "../../../../protocol/office/permissions";
import type { Settings } from "../../../../protocol/settings";
import { readPage } from "../../../db/paging";
import type { Db } from "../../../db/schema";
import { Download } from "../../../http/download";
import type { Module } from "../../../module";
import { csvStream } from "../../../reports/csv";
import type { Tx } from "../../../services";
import { isNamed } from "../lobby/search";
import { exportColumns } from "./columns";
import { checkEdges } from "./edge-check";
import { everyGame, faultInGame, lockCatalogue, saveGames, toListed } from "./games";
import { type Plan, planImport } from "./plan-import";
import { describeProblem, problem, sentenceFor } from "./problems";

function gamesFound(db: Db, { search, gameType }: RequestOf<typeof calls.listCatalogue>) {
  const query = gameType ? everyGame(db).where("game_type", "=", gameType) : everyGame(db);
  if (!search) return query;
  return query.where(
    sql<boolean>`(${isNamed(search)} or strpos(lower(games.code), lower(${search})) > 0)`,
  );
}

function toFile(games: readonly calls.ListedGame[], settings: Settings): Download {
  const named = games.flatMap(({ names }) => Object.keys(names) as LanguageCode[]);
  const languages = [...new Set([...settings.languages, ...named])];
  const others = languages.filter((language) => language !== DEFAULT_LANGUAGE);
  const file = csvStream(exportColumns(others, currencyOf(settings)), [games], settings);
  return new Download("catalogue.csv", "text/csv; charset=utf-8", file);
}

async function saveOne(
  tx: Tx,
  role: OperatorRole | undefined,
  game: calls.GameDraft & { id?: string },
): Promise<{ id: string }> {
  await lockCatalogue(tx);
  const namesake = everyGame(tx.db).where(sql`lower(games.code)`, "=", game.code.toLowerCase());
  if (game.id === undefined && (await namesake.executeTakeFirst())) throw refusal("game_exists");
  const before =
    game.id === undefined
      ? undefined
      : await everyGame(tx.db)
          .where("games.node_id", "=", game.id)
          .executeTakeFirstOrThrow(() => refusal("game_not_found"))
          .then(toListed);

  const fault = faultInGame(game, before);
  if (fault)
    throw refusal("invalid_request", `${fault.field}: ${sentenceFor(problem(fault.cause))}`);
  await checkEdges(tx, role, [game]);
  const [id = ""] = await saveGames(tx, [{ ...game, position: game.position ?? before?.position }]);
  return { id };
}

export const editingModule: Module = ({ serve, db, installation, providers }) => {
  const gameProviders = (): string[] =>
    [...providers].filter(([, { gameUrl }]) => gameUrl).map(([name]) => name);

  async function plan(from: Db, input: RequestOf<typeof calls.importCatalogue>): Promise<Plan> {
    return planImport(Buffer.from(input.data, "base64"), input.encoding, {
      games: (await everyGame(from).execute()).map(toListed),
      vendors: await from.selectFrom("vendors").select(["code", "name"]).execute(),
      providers: gameProviders(),
      currency: currencyOf(installation.settings),
    });
  }

  serve(calls.listCatalogue, async ({ input }) => {
    const found = gamesFound(db, input);
    if (input.format === "csv")
      return toFile((await found.execute()).map(toListed), installation.settings);
    const { rows, totalPages } = await readPage(found, input);
    return { content: rows.map(toListed), totalPages, providers: gameProviders() };
  });
  serve(calls.addGame, ({ input, role, commit }) => commit((tx) => saveOne(tx, role, input)));
  serve(calls.replaceGame, ({ input, role, commit }) => commit((tx) => saveOne(tx, role, input)));

  serve(calls.listVendors, async () => {
    const vendors = await db
      .selectFrom("vendors")
      .select(["code as id", "name", "position", "icon_url as image"])
      .select(sql<number>`(select count(*) from games where vendor = vendors.code)`.as("games"))
      .orderBy("position")
      .execute();
    return { content: vendors.map((vendor) => ({ ...vendor, image: vendor.image || undefined })) };
  });
  serve(calls.replaceVendor, ({ input: { id, image = "", ...vendor } }) =>
    db
      .updateTable("vendors")
      .set({ ...vendor, icon_url: image })
      .where("code", "=", id)
      .returning("code as id")
      .executeTakeFirstOrThrow(() => refusal("vendor_not_found")),
  );

  serve(
    calls.previewCatalogue,
    async ({ input, services }) => (await plan(services.db, input)).preview,
  );
  serve(calls.importCatalogue, ({ input, role, commit }) =>
    commit(async (tx) => {
      await lockCatalogue(tx);
      const { preview, games } = await plan(tx.db, input);
      if (preview.problemCount > 0) {
        const first = preview.problems.slice(0, 3).map(describeProblem).join("; ");
        throw refusal("invalid_catalogue", `Nothing was imported: ${first}`, preview);
      }
      await checkEdges(tx, role, games);
      await saveGames(tx, games);
      return preview;
    }),
  );
};
