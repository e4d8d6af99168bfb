import { erase, type Kit } from "@/components/game/kit";
import type { GameTypes } from "@/lib/engine/core/contract";
import { PRACTICE_SLOT } from "@/lib/storage/saved-game";
import { createLocalGames, type LocalGames } from "@/lib/stores/local-games";

export interface Practice {
  kit: Kit;
  games: LocalGames<GameTypes>;
}

/** Each game calls this from a file of its own, or the bundler would repeat its rules in its NPCs' script. */
export function practiceWith<G extends GameTypes>(own: Kit<G>): Practice {
  const kit = erase(own);
  return { kit, games: createLocalGames({ ...kit, slot: PRACTICE_SLOT }) };
}
