import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { Logo } from "@/components/shell/Logo";
import type { Seat } from "@/lib/engine/core/contract";
import { maxBy } from "@/lib/engine/core/list";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { Scored } from "@/lib/stores/resonance/show";

const DEGREES_APART = 13;

export function bestScoredBy(log: readonly { type: string }[], seat: Seat): CardId[] {
  const scored = log
    .filter((event): event is Scored => event.type === "formation-scored")
    .filter((event) => event.seat === seat);
  return scored.length > 0 ? maxBy(scored, ({ change }) => change).cards : [];
}

/** A formation fanned out for the scene at the end of a game, a match or a run. One given up at once has none. */
export function FormationArt({ cards }: { cards: readonly CardId[] }): ReactElement {
  if (cards.length === 0) return <Logo className="h-[80cqh]" />;
  return (
    <>
      {cards.map((card, place) => (
        <span
          key={place}
          className="absolute top-[8%] w-[48cqh] origin-[50%_210%] drop-shadow-[0_8px_14px_#000c]"
          style={{ rotate: `${(place - (cards.length - 1) / 2) * DEGREES_APART}deg` }}
        >
          <CardFace card={card} decorative />
        </span>
      ))}
    </>
  );
}
