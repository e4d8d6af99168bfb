import { ArrowRight, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { cardOf, type CardId, type Rarity } from "@/lib/engine/combat/cards";
import { capitalised, listed } from "@/lib/engine/core/words";
import { nextRarity } from "@/lib/progression/collection";
import { wantedCards } from "@/lib/progression/draw";
import type { Profile } from "@/lib/progression/profile";
import { CardComponent } from "../CardComponent";
import { CardBack } from "./CardReveal";

/** A longer list of outcomes is folded away, where it would push the pilot's cards off a phone's screen. */
const MOST_LISTED = 6;

interface FusionBenchProps {
  profile: Profile;
  rarity: Rarity;
  picked: readonly CardId[];
  onRemove: (slot: number) => void;
}

/** The two ingredients, and what they may become. */
export function FusionBench({ profile, rarity, picked, onRemove }: FusionBenchProps): ReactElement {
  const prize = nextRarity(rarity) ?? rarity;
  const outcomes = wantedCards(profile, prize).map(({ name }) => name);

  function slot(index: number): ReactElement {
    const id = picked[index];
    return id ? (
      <button
        type="button"
        aria-label={`Take back ${cardOf(id).name}`}
        className="animate-pop rounded-lg"
        onClick={() => onRemove(index)}
      >
        <CardComponent card={id} />
      </button>
    ) : (
      <div className="grid aspect-5/7 place-items-center rounded-lg border border-dashed border-faint/60 p-2 text-center text-xs text-muted">
        Pick a card
      </div>
    );
  }

  return (
    <div className="space-y-2">
      <div className="grid grid-cols-[1fr_auto_1fr_auto_1fr] items-center gap-1 short:max-w-60">
        {slot(0)}
        <Plus aria-hidden className="size-5 text-faint" />
        {slot(1)}
        <ArrowRight aria-hidden className="size-5 text-faint" />
        <CardBack rarity={prize} />
      </div>
      <p className="text-sm">
        Two {capitalised(rarity)} cards are used up to make one {capitalised(prize)}.
      </p>
      {outcomes.length > MOST_LISTED ? (
        <details className="text-xs text-muted">
          <summary className="cursor-pointer py-1">
            One of {outcomes.length} cards, all equally likely
          </summary>
          {listed(outcomes, "or")}.
        </details>
      ) : (
        <p className="text-xs text-muted">
          {outcomes.length > 1 ? "Equally likely" : "You will get"}: {listed(outcomes, "or")}.
        </p>
      )}
    </div>
  );
}
