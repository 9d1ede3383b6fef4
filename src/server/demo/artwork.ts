import { drawCard } from "./artwork-card";
import { drawLogo } from "./artwork-logo";
import { DEMO_CATALOGUE, DEMO_VENDORS } from "./catalogue";
import goodsArt from "./catalogue/goods.json";
import promotionArt from "./catalogue/promotions.json";

export const ARTWORK_PATH = "/sandbox/art";

/** A square SVG with no text: a card for the code of a game, promotion or goods, or a logo for `vendor-<vendor's code>`. */
export function drawArtwork(code: string): string | undefined {
  const game = [...DEMO_CATALOGUE, ...promotionArt, ...goodsArt].find(
    (candidate) => candidate.code === code,
  );
  if (game) return drawCard(game);

  const vendor = DEMO_VENDORS.find((candidate) => `vendor-${candidate.code}` === code);
  return vendor && drawLogo(vendor);
}
