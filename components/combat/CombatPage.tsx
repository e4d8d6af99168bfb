"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, type ReactElement } from "react";
import { useStore } from "zustand";
import { chosenDeck, useDeckChoices } from "@/components/decks/deck-choices";
import { useLocalGames } from "@/components/game/use-local-games";
import { onDemand } from "@/components/ui/on-demand";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import type { Reward, Stakes } from "@/lib/progression/stakes";
import { savePaidGame } from "@/lib/storage/settle";
import { lastSetup, npcDuel, rememberSetup, type DuelSetup } from "@/lib/stores/combat/setup";
import { createLocalGames } from "@/lib/stores/local-games";
import { useProfile } from "@/lib/stores/profile";
import { EndScreen } from "./EndScreen";
import type { Duel } from "./hud/duel-context";
import { Launching } from "./Launching";
import { combatPresenter } from "./presenter";
import { DuelSetupScreen } from "./setup/DuelSetupScreen";

const CombatScreen = onDemand(async () => (await import("./CombatScreen")).CombatScreen, {
  loading: Launching,
});
const Rewards = onDemand(async () => (await import("./Rewards")).Rewards);

const duels = createLocalGames({
  rules: combatRules,
  presenter: combatPresenter,
  slot: "combat",
  store: savePaidGame,
});

/** The query has been acted on, and a reload must not act on it again. */
function dropQuery(): void {
  if (location.search) history.replaceState(null, "", location.pathname);
}

/** Duels against NPCs. `?quick` skips the set-up screen; `?deck=ID` opens it with that deck. */
export function CombatPage(): ReactElement {
  const query = useSearchParams();
  const { loading, game, id, stakes, reward, start, rematch, leave } = useLocalGames(duels);
  const myChoices = useDeckChoices("combat");
  const foeChoices = useDeckChoices("combat", { prebuiltOnly: true });
  const ready = useProfile() !== null && !loading;
  const unfinished = game !== null && !game.getState().view.outcome;
  const quick = query.has("quick");

  const begin = (setup: DuelSetup): void => {
    rememberSetup(setup);
    leave();
    start(
      npcDuel(chosenDeck(myChoices, setup.deck), chosenDeck(foeChoices, setup.foeDeck).deck, setup.skill),
    );
    dropQuery();
  };
  const beginQuickly = useEffectEvent(() => (unfinished ? dropQuery() : begin(lastSetup())));
  useEffect(() => {
    if (quick && ready) beginQuickly();
  }, [quick, ready]);

  if (!ready || quick) return <Launching />;
  if (!game || query.has("deck")) {
    return (
      <DuelSetupScreen
        deck={query.get("deck")}
        onStart={begin}
        onResume={unfinished ? dropQuery : undefined}
      />
    );
  }
  return (
    <CombatScreen game={game}>
      <EndScreen game={game} recordId={id} onRematch={rematch} onLeave={leave} leaveLabel="Change decks">
        <Payout game={game} stakes={stakes} reward={reward} />
      </EndScreen>
    </CombatScreen>
  );
}

interface PayoutProps {
  game: Duel;
  stakes: Stakes | null;
  reward: Reward | null;
}

function Payout({ game, stakes, reward }: PayoutProps): ReactElement | null {
  const winner = useStore(game, ({ outcome }) => outcome?.winner);
  if (reward) return <Rewards reward={reward} />;
  // A win's reward arrives as soon as it has been saved.
  if (stakes && winner === 0) return null;
  const unpaid = winner === null ? "A draw pays nothing." : "A loss costs nothing.";
  return (
    <p className="text-center text-sm text-muted">
      {stakes ? unpaid : "This was practice with a borrowed deck, which pays nothing."}
    </p>
  );
}
