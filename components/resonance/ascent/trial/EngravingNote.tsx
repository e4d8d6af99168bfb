import type { ReactElement } from "react";
import { useTable } from "@/components/resonance/table/table-model";
import { engravingOf, type CardId } from "@/lib/engine/resonance/cards";
import { describeEngraving } from "@/lib/engine/resonance/trial/text";

export function EngravingNote({ card }: { card: CardId }): ReactElement | null {
  const engraving = useTable().view.trial?.engravings.find(({ id }) => id === engravingOf(card));
  if (!engraving) return null;
  return (
    <p className="text-sm leading-tight whitespace-normal">
      <b className="text-warn">{engraving.name}.</b> {describeEngraving(engraving)}
    </p>
  );
}
