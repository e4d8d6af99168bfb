import clsx from "clsx";
import { Eraser, Timer, WandSparkles } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Tesseract } from "@/components/resonance/Tesseract";
import { Button } from "@/components/ui/Button";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import { cardsOfSuit, SUIT_INFO, type CardId } from "@/lib/engine/resonance/cards";
import { DECK_LIMITS } from "@/lib/engine/resonance/deck";
import { MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import { suggestedDeck } from "@/lib/engine/resonance/dual/decks";
import { swapCount } from "@/lib/engine/resonance/dual/match";
import { ownFaction } from "@/lib/engine/resonance/dual/prompt";
import type { DualView, MatchAction } from "@/lib/engine/resonance/dual/types";
import type { Faction } from "@/lib/engine/resonance/factions";
import { useSavedDecks } from "@/lib/stores/decks";
import { deckAction, deckRefusal, toggleCard, useDeckDraft } from "@/lib/stores/resonance/deck-draft";
import { CardGrid } from "./CardGrid";
import styles from "./dual.module.css";

const HURRY_SECONDS = 30;

interface DeckBenchProps {
  matchId: string;
  view: DualView;
  /** Set when a server keeps the time. */
  deadline: number | null;
  onSubmit: (action: MatchAction) => void;
}

/** The secret build before a match, and the sideboard window between its games. */
export function DeckBench({ matchId, view, deadline, onSubmit }: DeckBenchProps): ReactElement {
  const submit = (deck: CardId[]): void => onSubmit(deckAction(view, deck));
  const [{ cards, secondsLeft }, setDeck] = useDeckDraft(matchId, view, deadline, submit);
  const [objection, setObjection] = useState<string | null>(null);
  const faction = ownFaction(view);
  const sideboarding = view.stage === "sideboard";
  const refusal = deckRefusal(view, cards);
  const swaps = swapCount(view.deck, cards);
  const { minCards, maxCards, minFactionCards, maxFactionCards } = DECK_LIMITS;

  const replace = (deck: CardId[]): void => {
    setObjection(null);
    setDeck(deck);
  };
  const toggle = (card: CardId): void => {
    const next = toggleCard(view, cards, card);
    playSound(next.ok ? (cards.includes(card) ? SOUNDS.putBack : SOUNDS.pick) : SOUNDS.refused);
    if (next.ok) replace(next.value);
    else setObjection(next.refusal.message);
  };
  const problem = objection ?? (cards.length > 0 ? refusal?.message : null);

  return (
    <div className={styles.bench}>
      <CardGrid deck={cards} before={sideboarding ? view.deck : null} onToggle={toggle} />
      <div className="panel flex min-h-0 flex-col justify-between gap-2 overflow-y-auto p-3 max-lg:gap-1.5 max-lg:p-2">
        <Tesseract
          compact
          label="Your tesseract"
          available={cards}
          className="min-h-0 flex-1 portrait:hidden short:hidden"
        />
        <dl className="flex flex-wrap justify-around gap-x-3 short:gap-x-1 text-center">
          <Figure
            name="Cards"
            value={cards.length}
            limit={sideboarding ? `of ${view.deck.length}` : `of ${minCards}–${maxCards}`}
          />
          <Figure
            name={SUIT_INFO[faction].name}
            value={cardsOfSuit(cards, faction).length}
            limit={`of ${minFactionCards}–${maxFactionCards}`}
          />
          {sideboarding && <Figure name="Swaps" value={swaps} limit={`of ${MATCH_RULES.maxSwaps}`} />}
        </dl>
        <p
          role="status"
          className={clsx(
            "min-h-[2lh] content-center text-center text-xs lg:min-h-[3lh] lg:text-sm",
            problem ? "text-warn" : "text-muted",
          )}
        >
          {problem ??
            (refusal
              ? "Press cards to put them in your deck."
              : "This deck is legal. The dim cards are your sideboard.")}
        </p>
        <div className="flex flex-wrap items-center gap-1.5 *:flex-1">
          {secondsLeft !== null && (
            <p
              role="timer"
              aria-label="Time left"
              className={clsx(
                "flex items-center justify-center gap-1.5 font-display text-2xl font-bold short:text-lg",
                secondsLeft <= HURRY_SECONDS && "text-bad",
              )}
            >
              <Timer aria-hidden className="size-5" />
              {minutesAndSeconds(secondsLeft)}
            </p>
          )}
          {!sideboarding && (
            <>
              <Button size="sm" icon={WandSparkles} onClick={() => replace(suggestedDeck(faction))}>
                Suggest
              </Button>
              <SavedDeckLoader faction={faction} onLoad={replace} />
            </>
          )}
          <Button
            size="sm"
            icon={Eraser}
            disabled={swaps === 0 && cards.length === view.deck.length}
            onClick={() => replace(view.deck)}
          >
            {sideboarding ? "Undo all" : "Clear"}
          </Button>
        </div>
        <Button
          tone="primary"
          size="lg"
          className="low:min-h-10"
          disabled={refusal !== null}
          data-once
          onClick={() => submit(cards)}
        >
          {sideboarding && swaps === 0 ? "Keep this deck" : "Lock in deck"}
        </Button>
      </div>
    </div>
  );
}

function Figure({ name, value, limit }: { name: string; value: number; limit: string }): ReactElement {
  return (
    <div className="leading-none">
      <dt className="eyebrow short:tracking-normal">{name}</dt>
      <dd className="text-xs text-muted">
        <b className="font-display text-xl text-ink lg:text-2xl short:text-base">{value}</b> {limit}
      </dd>
    </div>
  );
}

interface SavedDeckLoaderProps {
  faction: Faction;
  onLoad: (cards: CardId[]) => void;
}

/** Starts from one of the player's own decks of this faction, with one copy of each of its cards. */
function SavedDeckLoader({ faction, onLoad }: SavedDeckLoaderProps): ReactElement | null {
  const decks = (useSavedDecks() ?? []).flatMap(({ deck }) =>
    deck.game === "resonance" && deck.faction === faction ? deck : [],
  );
  if (decks.length === 0) return null;
  return (
    <select
      aria-label="Start from a saved deck"
      value=""
      className="field min-h-8 w-24 py-0 text-sm"
      onChange={({ target }) => onLoad([...new Set(decks[Number(target.value)]?.cards)])}
    >
      <option value="" disabled>
        Saved deck
      </option>
      {decks.map(({ name }, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}
