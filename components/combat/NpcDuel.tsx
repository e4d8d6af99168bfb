import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { CombatTypes } from "@/lib/engine/combat/types";
import type { LocalGamesState } from "@/lib/stores/local-games";
import { CombatScreen } from "./CombatScreen";
import { EndScreen } from "./EndScreen";
import type { Duel } from "./hud/duel-context";
import { Rewards } from "./Rewards";

/** A duel against an NPC, and what it paid. */
export function NpcDuel({
  game,
  id,
  stakes,
  reward,
  rematch,
  leave,
}: LocalGamesState<CombatTypes> & { game: Duel }): ReactElement {
  const winner = useStore(game, ({ outcome }) => outcome?.winner);
  const unpaid = winner === null ? "A draw pays nothing." : "A loss costs nothing.";
  return (
    <CombatScreen game={game}>
      <EndScreen game={game} recordId={id} onRematch={rematch} onLeave={leave} leaveLabel="New duel">
        {/* A win's reward arrives as soon as it has been saved. */}
        {reward && <Rewards reward={reward} />}
        {!(stakes && winner === 0) && (
          <p className="text-center text-sm text-muted">
            {stakes ? unpaid : "This was practice with a borrowed deck, which pays nothing."}
          </p>
        )}
      </EndScreen>
    </CombatScreen>
  );
}
