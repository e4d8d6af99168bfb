import { useEffect, useEffectEvent, type ReactNode } from "react";
import { chosenDeck, useDeckChoices } from "@/components/decks/deck-choices";
import { clearQuery } from "@/components/ui/use-query";
import { at } from "@/lib/engine/core/list";
import { rivalToFace } from "@/lib/rivals/resonance/ladder";
import { useSavedDecks } from "@/lib/stores/decks";
import { notify } from "@/lib/stores/notices";
import { useProfile } from "@/lib/stores/profile";
import { isTableInUse, startQuickGame } from "@/lib/stores/resonance/games";
import { readSetup } from "@/lib/stores/resonance/setup";
import { useBeatenRivals } from "@/lib/stores/rivals";
import { withTunedDecks } from "./deck-choices";

/** Starts the ladder's next game with the last deck played, once the save has been read. Shows `children` meanwhile. */
export function QuickStart({ children }: { children: ReactNode }): ReactNode {
  const choices = useDeckChoices("resonance");
  const beaten = useBeatenRivals();
  const ready = [useSavedDecks(), useProfile(), beaten].every(Boolean);
  const start = useEffectEvent(() => {
    const seat = at(readSetup().seats, 0);
    const { id, deck } = chosenDeck(withTunedDecks(choices, seat), seat.deck);
    if (id !== seat.deck && !isTableInUse())
      notify({ tone: "info", text: `Your last deck can't be played, so this game uses “${deck.name}”.` });
    startQuickGame(rivalToFace(beaten ?? []), deck);
    clearQuery();
  });
  useEffect(() => {
    if (ready) start();
  }, [ready]);
  return children;
}
