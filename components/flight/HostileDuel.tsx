"use client";

import { type ReactElement, useEffect, useEffectEvent } from "react";
import { useStore } from "zustand";
import { EndScreen } from "@/components/combat/EndScreen";
import type { Duel } from "@/components/combat/hud/duel-context";
import { Rewards } from "@/components/combat/Rewards";
import { useLocalGames } from "@/components/game/use-local-games";
import { createCombatConfig } from "@/lib/engine/combat/config";
import type { CombatTypes } from "@/lib/engine/combat/types";
import { type Hostile, HOSTILES } from "@/lib/flight/hostiles";
import { nearestStation } from "@/lib/flight/sector";
import { objectiveOf } from "@/lib/progression/career";
import { flightDuels } from "@/lib/stores/combat/games";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import type { LocalGamesState } from "@/lib/stores/local-games";
import { timeScaleOf, useSettings } from "@/lib/stores/settings";
import { SectorDuel } from "./SectorDuel";
import { useLoadout } from "./use-loadout";

/** How long the hostile's name is shown before the cards come out. */
const ENGAGING_MS = 1100;

/** Starts, resumes and settles duels with the sector's hostiles. */
export function HostileDuel(): ReactElement | null {
  const saved = useLocalGames(flightDuels);
  const { loading, game, start } = saved;
  const engaging = useVoyageState((state) => state.engaging);
  const { ship, chosen } = useLoadout();

  const begin = useEffectEvent(({ id, name, skill, bounty, ...foe }: Hostile) =>
    start({
      config: createCombatConfig([{ ship, cards: chosen.cards }, foe]),
      players: [
        { name: "You", skill: null },
        { name, skill, character: id },
      ],
      stakes: { skill, hostile: { id, bounty } },
    }),
  );
  useEffect(() => {
    if (!engaging || loading || game) return;
    const timer = setTimeout(() => begin(engaging), ENGAGING_MS * timeScaleOf(useSettings.getState()));
    return () => clearTimeout(timer);
  }, [engaging, loading, game]);

  return game && <Fight {...saved} game={game} />;
}

function Fight({
  game,
  id,
  stakes,
  reward,
  leave,
}: LocalGamesState<CombatTypes> & { game: Duel }): ReactElement {
  const voyage = useVoyage();
  const winner = useStore(game, ({ outcome }) => outcome?.winner);
  const hostile = HOSTILES.find((one) => one.id === stakes?.hostile?.id);
  const result = winner === 0 ? "won" : winner === 1 ? "lost" : "drawn";
  const firstWin = reward !== null && hostile !== undefined && reward.bounty !== undefined;

  const flyOn = (): void => {
    voyage.afterDuel(result, hostile?.id);
    leave();
    if (!firstWin) return;
    const next = objectiveOf(voyage.store.getState().profile);
    if (next) voyage.announce(`${hostile.name} defeated`, `Objective: ${next.text}`);
    else
      voyage.announce(
        "The sector is yours",
        "Every hostile is beaten. Any of them will still take a rematch.",
      );
  };

  return (
    <SectorDuel game={game} hostile={hostile}>
      <EndScreen
        game={game}
        recordId={id}
        onLeave={flyOn}
        leaveLabel={result === "lost" ? "Respawn" : "Fly on"}
      >
        {reward && <Rewards reward={reward} />}
        {result !== "won" && (
          <p className="text-center text-sm text-muted">
            {result === "lost"
              ? `A loss costs nothing. You start again at ${nearestStation(voyage.pose.position).name}.`
              : "A draw pays nothing."}
          </p>
        )}
      </EndScreen>
    </SectorDuel>
  );
}
