import { portraitFile } from "@/lib/rivals/character";
import { DUELLIST_SITTERS } from "./duellists";
import { BOSS_SITTERS, HOSTILE_SITTERS } from "./hostiles";
import { LADDER_SITTERS } from "./ladder";
import { portraitSvg } from "./portrait";

const SITTERS = { ...LADDER_SITTERS, ...DUELLIST_SITTERS, ...HOSTILE_SITTERS, ...BOSS_SITTERS };

/** Every portrait, by its name under /faces. */
export function portraits(): [file: string, svg: string][] {
  return Object.entries(SITTERS).map(([id, sitter]) => [portraitFile(id), portraitSvg(id, sitter)]);
}
