import { useDeferredValue, useMemo, type ReactElement } from "react";
import { Remarks, StatCard } from "@/components/decks/Stats";
import { BarChart, ColumnChart } from "@/components/ui/charts";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { averageValue, bestFormations, runsOf } from "@/lib/decks/resonance/stats";
import { tally } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import {
  cardLabels,
  cardOf,
  CARDS,
  cardsOfSuit,
  RANKS,
  SUIT_INFO,
  SUITS,
  type CardId,
} from "@/lib/engine/resonance/cards";
import { DECK_LIMITS, deckProblems, type ResonanceDeck } from "@/lib/engine/resonance/deck";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { linksOf } from "@/lib/engine/resonance/scoring";
import { CardFace } from "../CardFace";
import { PhaseWheel } from "./PhaseWheel";

const FORMATIONS_SHOWN = 3;

export function Stats({ deck }: { deck: ResonanceDeck }): ReactElement {
  const { cards, faction } = deck;
  const suits = SUITS.map((suit) => ({
    label: SUIT_INFO[suit].name,
    value: cardsOfSuit(cards, suit).length,
    colour: `var(--color-${suit})`,
  }));
  const ranks = RANKS.map((rank) => ({
    label: rank,
    value: cards.filter((id) => cardOf(id).rank === rank).length,
  }));
  return (
    <>
      <StatCard title="Suits">
        <BarChart data={suits} />
        <p className="mt-2 text-xs text-muted">
          {FACTIONS[faction].name} need {DECK_LIMITS.minFactionCards}–{DECK_LIMITS.maxFactionCards}{" "}
          {SUIT_INFO[faction].name}.
        </p>
      </StatCard>
      <StatCard title="Runs" figure={counted(linksOf(cards).length, "link")}>
        <Runs cards={cards} />
      </StatCard>
      <StatCard
        title="Ranks"
        figure={`Average ${averageValue(cards).toFixed(1)}`}
        className="@3xl:col-span-2"
      >
        <ColumnChart axis="Rank" data={ranks} />
      </StatCard>
      <StatCard title="Dual Tesseract" className="@3xl:order-last @3xl:col-span-full">
        <DualVerdict deck={deck} />
      </StatCard>
      <StatCard title="Best formations" className="@3xl:col-span-2">
        <BestFormations deck={deck} />
      </StatCard>
      <StatCard title="Phase wheel" className="@3xl:col-span-2">
        <PhaseWheel cards={cards} />
      </StatCard>
    </>
  );
}

/** Each suit from Ace to King, with neighbouring cards joined. */
function Runs({ cards }: { cards: readonly CardId[] }): ReactElement {
  const runs = runsOf(cards);
  const [longest] = runs;
  const linked = new Set(linksOf(cards).map(([lower]) => lower));
  return (
    <>
      <div role="img" aria-label={`Runs: ${runs.map(cardLabels).join("; ") || "none"}`} className="space-y-1">
        {SUITS.map((suit) => (
          <div key={suit} className="flex h-4 items-center text-xs" style={{ color: `var(--color-${suit})` }}>
            <SuitIcon suit={suit} decorative className="mr-1.5" />
            {CARDS.filter((card) => card.suit === suit).map(({ id }) => (
              <span key={id} className="relative flex flex-1 items-center justify-center">
                {linked.has(id) && <span className="absolute left-1/2 h-1 w-full bg-current" />}
                <span
                  className={
                    cards.includes(id) ? "size-2 rounded-full bg-current" : "size-1 rounded-full bg-white/20"
                  }
                />
              </span>
            ))}
          </div>
        ))}
      </div>
      <p className="mt-2 text-xs text-muted">
        {longest ? `The longest run has ${longest.length} cards.` : "Neighbours in a suit form links."}
      </p>
    </>
  );
}

function DualVerdict({ deck }: { deck: ResonanceDeck }): ReactElement {
  if (deckProblems(deck, "dual").length === 0) return <Remarks good={["Legal for Dual Tesseract."]} />;
  const repeated = [...tally(deck.cards)]
    .filter(([, copies]) => copies > DECK_LIMITS.maxCopies.dual)
    .map(([id]) => id);
  const reason =
    repeated.length > 0
      ? `it allows one copy of each card, and this deck repeats ${cardLabels(repeated)}`
      : "the deck is not finished";
  return <Remarks notes={[`Not legal for Dual Tesseract: ${reason}.`]} />;
}

function BestFormations({ deck }: { deck: ResonanceDeck }): ReactElement {
  // The search can take a moment, and must not hold up the click that caused it.
  const { faction, cards } = useDeferredValue(deck);
  const formations = useMemo(() => bestFormations({ faction, cards }, FORMATIONS_SHOWN), [faction, cards]);
  if (formations.length === 0) {
    return (
      <p className="text-xs text-muted">
        A deck of 1 to {DECK_LIMITS.maxCards} cards shows its best formations here.
      </p>
    );
  }
  return (
    <ol className="space-y-1.5">
      {formations.map((formation, place) => (
        <li key={place} className="flex items-center gap-1">
          {formation.cards.map((id, index) => (
            <CardFace key={index} card={id} className="w-11" />
          ))}
          <p className="ml-auto text-right text-xs text-muted">
            <strong className="block font-display text-xl text-ink">{formation.total}</strong> points
          </p>
        </li>
      ))}
    </ol>
  );
}
