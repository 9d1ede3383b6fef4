import * as z from "zod/mini";
import type { Play } from "./prizes";

export const LOTTO_AREAS = ["CLASSIC", "SEA", "VN"] as const;
export const lottoArea = z.enum(LOTTO_AREAS);
export type LottoArea = z.output<typeof lottoArea>;

export const prizeMode = z.enum(["LOTT", "ZY", "ELOTT", "SEA"]);
export type PrizeMode = z.output<typeof prizeMode>;

interface AreaRules {
  readonly path: string;
  /** The numbers of one draw, top prize first: a row for each prize, and each number's digits. */
  readonly rows: readonly (readonly number[])[];
  readonly plays: readonly [Play, ...Play[]];
  readonly prizeModes: readonly [PrizeMode, ...PrizeMode[]];
}

export const AREAS: Readonly<Record<LottoArea, AreaRules>> = {
  CLASSIC: {
    path: "/lottery",
    rows: [[5]],
    plays: ["last2", "last3", "last1"],
    prizeModes: ["ELOTT", "LOTT", "ZY"],
  },
  SEA: {
    path: "/seaLottery",
    rows: [[6], [2]],
    plays: ["last2", "last3", "last1", "bottom2"],
    prizeModes: ["SEA", "ELOTT", "ZY"],
  },
  VN: {
    path: "/vnLottery",
    rows: [[6], [5], [5], [5, 5], [5, 5, 5, 5, 5, 5, 5], [4], [4, 4, 4], [3], [2]],
    plays: ["last2", "last3", "bottom2", "any2"],
    prizeModes: ["ELOTT", "LOTT"],
  },
};

export function areaOf(vassalage: string): LottoArea {
  if (vassalage === "TCG_LOTTO_VN") return "VN";
  return vassalage === "TCG_SEA" ? "SEA" : "CLASSIC";
}

/** The mode that an area's page starts in, given the codes of the lottery vendors on offer. */
export function defaultPrizeMode(area: LottoArea, vendors: readonly string[]): PrizeMode {
  if (area === "SEA") return "SEA";
  return vendors.some((code) => code === "TCG_LOTTO_VN" || code === "LOTT") ? "ELOTT" : "LOTT";
}

/** The portal's page for one lottery. */
export function lotteryRoute(
  { vassalage, gameCode }: { readonly vassalage: string; readonly gameCode: string },
  more: { readonly prizeMode?: PrizeMode; readonly back?: string } = {},
): string {
  const query = Object.entries({ gameCode, ...more }).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value)}`] : [],
  );
  return `${AREAS[areaOf(vassalage)].path}?${query.join("&")}`;
}

/**
 * A draw's numbers. `hmacOf` gives a text's HMAC-SHA256 under the draw's seed, in hex. With 256
 * bits to divide, no number is favoured by as much as 2^-230.
 */
export function drawNumbers(area: LottoArea, hmacOf: (text: string) => string): string[] {
  return AREAS[area].rows.flat().map((digits, index) => {
    const number = BigInt(`0x${hmacOf(String(index))}`) % 10n ** BigInt(digits);
    return String(number).padStart(digits, "0");
  });
}
