import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { cardKeywords } from "@/lib/engine/combat/card-text";
import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import type { Tuning } from "@/lib/engine/combat/tuning";
import { CardComponent } from "../CardComponent";

interface CardDetailProps {
  card: CardId;
  tuning?: Tuning;
  /** Shown first beside the card, such as why it cannot be played. */
  note?: ReactNode;
  /** Why it is a good pick. */
  advice?: string;
  className?: string;
}

const BOX = "panel bg-deep px-2.5 py-1.5";

/** A card at full size, with the meaning of its keywords beside it. */
export function CardDetail({ card, tuning, note, advice, className }: CardDetailProps): ReactElement {
  return (
    <div className={clsx("flex items-start gap-2", className)}>
      <CardComponent
        card={card}
        tuning={tuning}
        className="w-44 shrink-0 max-[22rem]:w-40 sm:w-56 short:w-40"
      />
      <div className="w-40 space-y-1.5 max-[22rem]:w-36 text-xs leading-snug sm:w-48 short:w-60">
        {note && <p className={clsx(BOX, "border-warn/60 font-medium text-warn")}>{note}</p>}
        {advice && <p className={clsx(BOX, "border-good/60 text-good")}>{advice}</p>}
        {cardKeywords(card, tuning).map(({ id, name, text }) => (
          <p key={id} className={BOX}>
            <b className="block font-display text-[1.08em] text-[#ffe2a1]">{name}</b>
            {text}
          </p>
        ))}
        <p className={clsx(BOX, "text-muted italic low:not-only:hidden")}>{cardOf(card).flavour}</p>
      </div>
    </div>
  );
}
