import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { cardPicture } from "@/components/space/pictures";
import styles from "./pack-art.module.css";

const PLAIN = { card: "salvage-bay", colour: "var(--color-uncommon)" };
const WRAPPERS = new Map([
  ["Military Pack", { card: "heavy-barrage", colour: "var(--color-rare)" }],
  ["Relic Pack", { card: "void-cannon", colour: "var(--color-epic)" }],
]);

export function packColour(name: string): string {
  return (WRAPPERS.get(name) ?? PLAIN).colour;
}

interface PackArtProps {
  name: string;
  /** Its top tears off, and its cards slide out. */
  opening?: boolean;
  /** Sets the height. */
  className: string;
}

/** A pack in its foil wrapper. It is decoration: name the pack beside it. */
export function PackArt({ name, opening, className }: PackArtProps): ReactElement {
  const { card, colour } = WRAPPERS.get(name) ?? PLAIN;
  return (
    <span
      aria-hidden
      data-opening={opening}
      className={clsx(styles.pack, className)}
      style={{ "--foil": colour } as CSSProperties}
    >
      {opening &&
        [-1, 1, 0].map((lean) => (
          <span key={lean} className={styles.card} style={{ "--lean": lean } as CSSProperties}>
            ?
          </span>
        ))}
      <span className={styles.body}>
        <img src={cardPicture(card)} alt="" />
      </span>
      <span className={styles.seal} />
    </span>
  );
}
