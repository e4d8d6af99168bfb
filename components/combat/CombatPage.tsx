"use client";

import { useEffect, useEffectEvent, type ReactElement } from "react";
import { useStore } from "zustand";
import { chosenDeck, useDeckChoices } from "@/components/decks/deck-choices";
import { useLocalGames, useStartQuery } from "@/components/game/use-local-games";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { clearQuery } from "@/components/ui/use-query";
import type { Reward, Stakes } from "@/lib/progression/stakes";
import { duels } from "@/lib/stores/combat/games";
import { lastSetup, npcDuel, rememberSetup, type DuelSetup } from "@/lib/stores/combat/setup";
import { notify } from "@/lib/stores/notices";
import { useProfile } from "@/lib/stores/profile";
import { EndScreen } from "./EndScreen";
import type { Duel } from "./hud/duel-context";
import { Rewards } from "./Rewards";
import { DuelSetupScreen } from "./setup/DuelSetupScreen";

const launching = (): ReactElement => <LoadingScreen title="Card Combat" label="Readying your ship" />;
const CombatScreen = onDemand(async () => (await import("./CombatScreen")).CombatScreen, {
  loading: launching,
});

/** Duels against NPCs. */
export function CombatPage(): ReactElement {
  const { quick, setup: wantsSetup, deck } = useStartQuery();
  const { loading, game, id, stakes, reward, start, rematch, leave } = useLocalGames(duels);
  const myChoices = useDeckChoices("combat");
  const foeChoices = useDeckChoices("combat", { prebuiltOnly: true });
  const ready = useProfile() !== null && !loading;
  const unfinished = game !== null && !game.getState().view.outcome;

  const begin = (setup: DuelSetup): void => {
    rememberSetup(setup);
    leave();
    start(
      npcDuel(chosenDeck(myChoices, setup.deck), chosenDeck(foeChoices, setup.foeDeck).deck, setup.skill),
    );
    clearQuery();
  };
  const beginQuickly = useEffectEvent(() => {
    if (unfinished) return clearQuery();
    const setup = lastSetup();
    const mine = chosenDeck(myChoices, setup.deck);
    if (mine.id !== setup.deck)
      notify({
        tone: "info",
        text: `Your last deck can't be played, so this duel uses “${mine.deck.name}”.`,
      });
    begin({ ...setup, deck: mine.id });
  });
  useEffect(() => {
    if (quick && ready) beginQuickly();
  }, [quick, ready]);

  if (!ready || quick) return launching();
  if (!game || wantsSetup) {
    return <DuelSetupScreen deck={deck} onStart={begin} onResume={unfinished ? clearQuery : undefined} />;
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
