import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { Logo } from "@/components/shell/Logo";
import type { Seat } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { useShip } from "./duel-context";
import styles from "./hand.module.css";

/** The backs of a hand that the viewer may not see. Its size is also given in words, with the piles. */
export function HiddenHand({ seat, className }: { seat: Seat; className?: string }): ReactElement {
  const { handCount } = useShip(seat);
  return (
    <div aria-hidden className={clsx(styles.backs, className)}>
      {range(handCount).map((index) => (
        <span key={index} style={{ "--offset": index - (handCount - 1) / 2 } as CSSProperties}>
          <Logo className="w-3/5" />
        </span>
      ))}
    </div>
  );
}
