import { Flame, Heart, History, LayoutGrid, type LucideIcon, Sparkles } from "lucide-react";
import type { Selection } from "../../hooks/games/use-game-list";

export const SELECTION_ICONS: Record<Selection, LucideIcon> = {
  all: LayoutGrid,
  hot: Flame,
  new: Sparkles,
  recent: History,
  fav: Heart,
};
