import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { figure } from "@/lib/engine/core/words";
import styles from "./show.module.css";

/** An exact number that shrinks from its font size until it fits `--room`. */
export function Figure({ value, className }: { value: number; className?: string }): ReactElement {
  const text = figure(value);
  return (
    <span
      translate="no"
      className={clsx(styles.figure, className)}
      style={{ "--length": text.length } as CSSProperties}
    >
      {text}
    </span>
  );
}
