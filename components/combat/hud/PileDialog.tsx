import type { ReactElement } from "react";
import { Dialog } from "@/components/ui/Dialog";
import type { CardId } from "@/lib/engine/combat/cards";
import type { Tuning } from "@/lib/engine/combat/tuning";
import { CardComponent } from "../CardComponent";

interface PileDialogProps {
  title: string;
  caption: string;
  cards: readonly CardId[];
  tuning: Tuning;
  onClose: () => void;
}

export function PileDialog({ title, caption, cards, tuning, onClose }: PileDialogProps): ReactElement {
  return (
    <Dialog title={title} size={cards.length > 3 ? "lg" : "md"} onClose={onClose}>
      <p className="-mt-3 text-sm text-muted short:mt-0">
        {cards.length > 0 ? caption : "There are no cards here."}
      </p>
      <ul
        tabIndex={0}
        aria-label={title}
        className="mt-3 grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 empty:hidden"
      >
        {cards.map((card, index) => (
          <li key={index}>
            <CardComponent card={card} tuning={tuning} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
