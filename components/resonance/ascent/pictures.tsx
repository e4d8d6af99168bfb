import clsx from "clsx";
import type { ReactElement } from "react";
import engravings from "@/data/ascent/engravings.json" with { type: "json" };
import relics from "@/data/ascent/relics.json" with { type: "json" };
import type { CellId } from "@/lib/engine/resonance/ascent/cells";
import { pictureFile, pictureUrl } from "@/lib/faces/ascent/files";
import styles from "./pictures.module.css";

interface Styled {
  className?: string;
}

/** A square that fills its parent, unless `className` sizes it. Whatever holds it gives the name. */
function Picture({ url, className }: Styled & { url: string }): ReactElement {
  return <img src={url} alt="" draggable={false} className={clsx(styles.picture, className)} />;
}

/** A tile with a backdrop, rounded corners and a rim in its grade's colour. */
export function RelicPicture({ id, className }: Styled & { id: string }): ReactElement {
  return <Picture url={pictureUrl("relic", id, relics)} className={className} />;
}

/** A badge with a dark outline and no backdrop, to sit on a card. */
export function EngravingMark({ id, className }: Styled & { id: string }): ReactElement {
  return <Picture url={pictureUrl("engraving", id, engravings)} className={className} />;
}

/** A cube's six-sided outline with the cell's sign inside, and no backdrop. */
export function CellEmblem({ cell, className }: Styled & { cell: CellId }): ReactElement {
  return <Picture url={`/faces/${pictureFile("cell", cell)}`} className={className} />;
}
