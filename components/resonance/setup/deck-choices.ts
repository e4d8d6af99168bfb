import type { DeckChoice } from "@/components/decks/deck-choices";
import { TUNED_PREBUILT } from "@/lib/decks/prebuilt";
import type { SeatSetup } from "@/lib/stores/resonance/setup";

const TUNED_CHOICES = TUNED_PREBUILT.map(({ id, deck, strategy }): DeckChoice<"resonance"> => ({
  id,
  deck: { ...deck, name: `${deck.name} (tuned)` },
  prebuilt: true,
  blurb: strategy,
  obstacle: null,
  borrowed: false,
}));

/** `choices`, and the tuned decks that this seat may play. A person gets one only by bringing it from the Deck Builder. */
export function withTunedDecks(
  choices: readonly DeckChoice<"resonance">[],
  { skill, deck }: SeatSetup,
): DeckChoice<"resonance">[] {
  return [...choices, ...TUNED_CHOICES.filter(({ id }) => skill !== null || id === deck)];
}
