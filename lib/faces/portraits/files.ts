import { portraitFile } from "@/lib/rivals/character";
import { portraitSvg } from "./portrait";
import { BOSSES } from "./sitters/bosses";
import { CHAMPIONS } from "./sitters/champions";
import { DUELLISTS } from "./sitters/duellists";
import { FAR_HOSTILES } from "./sitters/far-hostiles";
import { LADDER } from "./sitters/ladder";
import { MASTERS } from "./sitters/masters";
import { NEAR_HOSTILES } from "./sitters/near-hostiles";

const SITTERS = {
  ...LADDER,
  ...MASTERS,
  ...DUELLISTS,
  ...CHAMPIONS,
  ...NEAR_HOSTILES,
  ...FAR_HOSTILES,
  ...BOSSES,
};

/** Every portrait, by its name under /faces. */
export function portraits(): [file: string, svg: string][] {
  return Object.entries(SITTERS).map(([id, sitter]) => [portraitFile(id), portraitSvg(id, sitter)]);
}
