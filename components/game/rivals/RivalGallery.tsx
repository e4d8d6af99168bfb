import { Check, Lock } from "lucide-react";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { Rival } from "@/lib/rivals/character";
import styles from "./gallery.module.css";
import { Portrait } from "./Portrait";

export interface GalleryEntry<R extends Rival> {
  rival: R;
  /** Its place on a ladder. */
  rung?: number;
  standing: "open" | "beaten" | "locked";
}

interface RivalGalleryProps<R extends Rival> {
  /** Weakest first. */
  rows: { label: string; entries: GalleryEntry<R>[] }[];
  chosen: R;
  onChoose: (rival: R) => void;
  /** A CSS colour, for the chosen rival. */
  colour: string;
  /** Over the chosen rival's name. */
  eyebrow: ReactNode;
  /** What the chosen rival brings. */
  brings: ReactNode;
  /** The player's own choices. */
  children: ReactNode;
}

function centreChosen(strip: HTMLElement | null): void {
  const tile = strip?.querySelector(":checked")?.parentElement;
  if (strip && tile) strip.scrollLeft = tile.offsetLeft - (strip.clientWidth - tile.offsetWidth) / 2;
}

/** Every rival of a game, and the chosen one at full size. */
export function RivalGallery<R extends Rival>({
  rows,
  chosen,
  onChoose,
  colour,
  eyebrow,
  brings,
  children,
}: RivalGalleryProps<R>): ReactElement {
  const { id, name, title, style, lines } = chosen;
  return (
    <div className={styles.gallery} style={{ "--rival": colour } as CSSProperties}>
      <section aria-label="Opponent" className={`panel ${styles.stage}`}>
        <Portrait key={id} id={id} className={styles.sitter} />
        <header className={styles.heading}>
          <p className="eyebrow flex items-center gap-2 text-ink">{eyebrow}</p>
          <h2>
            {name} <span>{title}</span>
          </h2>
          <p className={styles.line}>“{lines.enters}”</p>
        </header>
        <p className={styles.style}>{style}</p>
        <div className={styles.brings}>{brings}</div>
      </section>
      <div ref={centreChosen} role="radiogroup" aria-label="Rivals" className={styles.rows}>
        {rows.map(({ label, entries }) => (
          <div key={label} className={styles.row}>
            <p className="eyebrow">{label}</p>
            {entries.map((entry) => (
              <Tile
                key={entry.rival.id}
                {...entry}
                checked={entry.rival.id === id}
                onChoose={() => onChoose(entry.rival)}
              />
            ))}
          </div>
        ))}
      </div>
      <div className={styles.own}>{children}</div>
    </div>
  );
}

/** A locked rival can still be looked at. */
function Tile({
  rival: { id, name, title },
  rung,
  standing,
  checked,
  onChoose,
}: GalleryEntry<Rival> & { checked: boolean; onChoose: () => void }): ReactElement {
  const label = [`${name} ${title}`, rung && `rung ${rung}`, standing !== "open" && standing];
  return (
    <label data-standing={standing} className={styles.tile}>
      <input
        type="radio"
        name="rival"
        aria-label={label.filter(Boolean).join(", ")}
        checked={checked}
        onChange={onChoose}
      />
      <Portrait id={id} loading="lazy" />
      <span aria-hidden className={styles.name}>
        {name}
      </span>
      {rung && (
        <span aria-hidden className={styles.rung}>
          {rung}
        </span>
      )}
      {standing === "beaten" && <Check aria-hidden className={styles.mark} />}
      {standing === "locked" && <Lock aria-hidden className={styles.mark} />}
    </label>
  );
}
