import type { EndActions } from "@/components/game/EndScreen";
import type { GameTypes } from "@/lib/engine/core/contract";
import type { LocalGamesState } from "@/lib/stores/local-games";

export function endActions<G extends GameTypes>({ id, rematch, leave }: LocalGamesState<G>): EndActions {
  return { recordId: id, onRematch: rematch, onLeave: leave, leaveLabel: "New game" };
}
