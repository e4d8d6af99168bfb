import { useEffect, useState, type CSSProperties, type ReactElement } from "react";
import { charge, chime } from "@/lib/audio/combat/collection-sounds";
import { playSound } from "@/lib/audio/synth";
import { cardOf } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import type { Fusion, Pair } from "@/lib/progression/collection";
import { partnerHints } from "@/lib/progression/hints";
import { copiesOwned } from "@/lib/progression/profile";
import { rarityColour } from "../card/emblems";
import { CardComponent } from "../CardComponent";
import { useMotionScale } from "@/lib/stores/settings";
import { CardReveal } from "./CardReveal";
import styles from "./fusion.module.css";

const MERGE_MS = 1200;
const FACE_DOWN_MS = 350;

/** Two cards spiral into one, which turns face up. The fusion is stored already, and a click skips ahead. */
export function FusionReveal({ pair, fusion }: { pair: Pair; fusion: Fusion }): ReactElement {
  const { id, name, rarity } = cardOf(fusion.card);
  const scale = useMotionScale();
  const [merged, setMerged] = useState(scale === 0);

  useEffect(() => {
    if (merged) return playSound(chime(rarity, (FACE_DOWN_MS * scale) / 1000));
    playSound(charge((MERGE_MS * scale) / 1000));
    const timer = setTimeout(() => setMerged(true), MERGE_MS * scale);
    return () => clearTimeout(timer);
  }, [merged, rarity, scale]);

  const look = { "--glow": rarityColour(rarity), "--ms": `${scale}ms`, "--merge": MERGE_MS };
  return (
    <div className={styles.stage} style={look as CSSProperties} onClick={() => setMerged(true)}>
      <div className={styles.centre}>
        {merged ? (
          <>
            <span className={styles.rays} />
            <div className={styles.prize}>
              <CardReveal card={id} isNew={fusion.isNew} delayMs={FACE_DOWN_MS} />
            </div>
            <span className={styles.flash} />
          </>
        ) : (
          <>
            {pair.map((card, index) => (
              <div
                key={index}
                aria-hidden
                className={styles.ingredient}
                style={{ "--side": index * 2 - 1 } as CSSProperties}
              >
                <CardComponent card={card} />
              </div>
            ))}
            <span className={styles.core} />
          </>
        )}
      </div>
      <p role="status" className="relative min-h-11 text-center font-display font-semibold">
        {merged && (
          <span className={styles.caption}>
            You made {name}, {capitalised(rarity)}. You now own {copiesOwned(fusion.profile, id)}.
            <span className="block font-sans text-sm font-normal text-accent">
              {partnerHints(fusion.profile, id).join(" ")}
            </span>
          </span>
        )}
      </p>
    </div>
  );
}
