import type { ComponentType } from "react";
import type { TicketKind } from "../../../protocol/rewards/prizes";
import { GoldenEgg } from "./golden-egg";
import { PrizeWheel } from "./prize-wheel";
import { RedEnvelope } from "./red-envelope";
import type { SceneProps } from "./scene";

export const SCENES: Record<TicketKind, ComponentType<SceneProps>> = {
  redEnvelope: RedEnvelope,
  prizeWheel: PrizeWheel,
  goldenEgg: GoldenEgg,
};
