import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { isFor } from "@/lib/decks/deck";
import type { CardId } from "@/lib/engine/combat/cards";
import type { CombatDeck } from "@/lib/engine/combat/deck";
import { listed } from "@/lib/engine/core/words";
import { decksLeftShort } from "@/lib/progression/decks-left-short";
import type { Profile } from "@/lib/progression/profile";
import { useSavedDecks } from "@/lib/stores/decks";

export function useCombatDecks(): CombatDeck[] {
  return (useSavedDecks() ?? []).map(({ deck }) => deck).filter((deck) => isFor("combat", deck));
}

function names(decks: readonly CombatDeck[]): string {
  return listed(decks.map(({ name }) => `“${name}”`));
}

/** Names the decks that need these copies. Nothing if none does. */
export function DeckWarning({
  profile,
  givenUp,
}: {
  profile: Profile;
  givenUp: readonly CardId[];
}): ReactElement | null {
  const { saved, prebuilt } = decksLeftShort(profile, givenUp, useCombatDecks());
  if (saved.length + prebuilt.length === 0) return null;
  return (
    <Caution>
      {saved.length > 0 && (
        <p>
          Your {saved.length > 1 ? "decks" : "deck"} {names(saved)} will be left short until you swap the card
          in the Deck Builder or craft it back.
        </p>
      )}
      {prebuilt.length > 0 && (
        <p>The prebuilt {names(prebuilt)} will become practice only, with no rewards.</p>
      )}
    </Caution>
  );
}

export function Caution({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      role="alert"
      className="flex gap-2.5 rounded-lg border border-warn/40 bg-warn/8 p-3 text-sm text-warn short:p-2 short:text-xs"
    >
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 space-y-1 wrap-anywhere">{children}</div>
    </div>
  );
}
