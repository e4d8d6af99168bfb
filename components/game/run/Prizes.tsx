import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { useMotionScale } from "@/lib/stores/settings";
import styles from "./prizes.module.css";

interface PrizesProps {
  /** Tiles are dealt in one by one, and stack on a phone. */
  shape: "cards" | "tiles";
  children: ReactElement[];
}

/** A few offers to choose one from, standing in a light. */
export function Prizes({ shape, children }: PrizesProps): ReactElement {
  const scale = useMotionScale();
  return (
    <ul
      aria-label="On offer"
      className={clsx(styles.prizes, styles[shape])}
      style={{ "--count": children.length, "--ms": `${scale}ms` } as CSSProperties}
    >
      {children.map((prize, index) => (
        <li key={index} style={{ "--place": index } as CSSProperties}>
          {prize}
        </li>
      ))}
    </ul>
  );
}
