import type { Game } from "../../protocol/games/calls";
import { drawArtwork } from "../../server/demo/artwork";
import { DEMO_GAMES, DEMO_VENDORS } from "../../server/demo/catalogue";

const flag = (isSet: boolean | undefined): 0 | 1 => (isSet ? 1 : 0);

function pictureOf(code: string): string {
  return `data:image/svg+xml,${encodeURIComponent(drawArtwork(code) ?? "")}`;
}

/** The demo's catalogue, drawn in the page, so that the lobbies need no server to be full. */
export const MOCK_GAMES: readonly Game[] = DEMO_GAMES.map((game) => ({
  nodeId: game.nodeId,
  gameCode: game.code,
  gameName: game.name,
  iconUrl: pictureOf(game.code),
  vassalage: game.vendor,
  vendorName: DEMO_VENDORS.find(({ code }) => code === game.vendor)?.name ?? game.vendor,
  gameType: game.type,
  minBet: game.minBet,
  isHot: flag(game.hot),
  isNew: flag(game.isNew),
  supportPlay: flag(!game.trial),
  underMaintenance: game.underMaintenance ?? false,
}));
