import type { CSSProperties, ReactElement } from "react";
import { Logo } from "@/components/shell/Logo";
import { shipPicture, sitePicture, ZONE_IDS, zonePicture } from "@/components/space/pictures";
import { SUIT_INFO } from "@/lib/engine/resonance/cards";
import { inRotation, type Day } from "@/lib/progression/daily/days";
import type { DailyGame } from "@/lib/progression/daily/results";
import { factionOn, shipOn } from "@/lib/progression/daily/starters";
import styles from "./daily.module.css";

const COURT = ["J", "K", "Q"];

/** The day's ship before the gate, or its faction's court before the tesseract. It fills its positioned parent. */
export function DailyArt({ game, day }: { game: DailyGame; day: Day }): ReactElement {
  if (game === "expedition")
    return (
      <div aria-hidden className={styles.art}>
        <img src={zonePicture(inRotation(ZONE_IDS, day))} alt="" className={styles.sky} />
        <img src={sitePicture("gate")} alt="" className={styles.gate} />
        <img src={shipPicture(shipOn(day), "rear")} alt="" className={styles.ship} />
      </div>
    );
  const faction = factionOn(day);
  return (
    <div aria-hidden className={styles.art} style={{ "--glow": `var(--color-${faction})` } as CSSProperties}>
      <div className={`starfield ${styles.nebula}`} />
      <Logo className={styles.tesseract} />
      {COURT.map((rank, place) => (
        <img
          key={rank}
          src={`/faces/${rank}${SUIT_INFO[faction].letter}.svg`}
          alt=""
          className={styles.card}
          style={{ rotate: `${(place - 1) * 17}deg`, zIndex: place % 2 }}
        />
      ))}
    </div>
  );
}
