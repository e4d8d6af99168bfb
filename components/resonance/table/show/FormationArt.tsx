import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { Logo } from "@/components/shell/Logo";
import type { Seat } from "@/lib/engine/core/contract";
import { maxBy } from "@/lib/engine/core/list";
import type { Scored } from "@/lib/stores/resonance/show";

const DEGREES_APART = 13;

/** A seat's best formation, fanned out for the scene at the end of a game, a match or a run. */
export function FormationArt({ log, seat }: { log: readonly { type: string }[]; seat: Seat }): ReactElement {
  const scored = log
    .filter((event): event is Scored => event.type === "formation-scored")
    .filter((event) => event.seat === seat);
  if (scored.length === 0) return <Logo className="h-[80cqh]" />;
  const { cards } = maxBy(scored, ({ change }) => change);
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
