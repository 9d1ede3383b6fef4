import { moduleOf } from "../../module";
import { editingModule } from "./editing/routes";
import { lobbyModule } from "./lobby/routes";

/** The games on offer: the lobbies, and the operator's editing. */
export const catalogueModule = moduleOf(lobbyModule, editingModule);

export { pictureOriginsOf, syncCatalogue } from "./editing/sync";
export { findGame, gamesWhere, type Paging } from "./lobby/catalogue";
export { noteLaunch } from "./lobby/own-games";
export { indexGames } from "./lobby/search";
