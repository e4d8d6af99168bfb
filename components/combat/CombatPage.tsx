"use client";

import { useEffect, useEffectEvent, type ReactElement } from "react";
import { chosenDeck, useDeckChoices } from "@/components/decks/deck-choices";
import { useLocalGames, useStartQuery } from "@/components/game/use-local-games";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { clearQuery } from "@/components/ui/use-query";
import { duels } from "@/lib/stores/combat/games";
import { lastSetup, npcDuel, rememberSetup, type DuelSetup } from "@/lib/stores/combat/setup";
import { notify } from "@/lib/stores/notices";
import { useProfile } from "@/lib/stores/profile";
import { DuelSetupScreen } from "./setup/DuelSetupScreen";

const launching = (): ReactElement => <LoadingScreen title="Card Combat" label="Readying your ship" />;
const NpcDuel = onDemand(async () => (await import("./NpcDuel")).NpcDuel, { loading: launching });

/** Duels against NPCs. */
export function CombatPage(): ReactElement {
  const { quick, setup: wantsSetup } = useStartQuery();
  const local = useLocalGames(duels);
  const { loading, game, start, leave } = local;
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
    return <DuelSetupScreen onStart={begin} onResume={unfinished ? clearQuery : undefined} />;
  }
  return <NpcDuel {...local} game={game} />;
}
