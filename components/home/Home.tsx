"use client";

import type { ReactElement } from "react";
import { ascentAddress, expeditionAddress } from "@/components/game/links";
import { PageShell } from "@/components/shell/PageShell";
import { shipPicture, zonePicture, type ZoneId } from "@/components/space/pictures";
import { isNewcomer, useProgress } from "@/lib/stores/progress";
import { GameDoor } from "./GameDoor";
import styles from "./home.module.css";
import { FirstStep, NextStep } from "./NextStep";
import { Prospects, Tour } from "./Prospects";
import { TurningTesseract } from "./TurningTesseract";

const FIRST_ZONE: ZoneId = "haven";

/** The front door. Both games are on it before the save is read, and what is the player's own fades in after. */
export function Home(): ReactElement {
  const progress = useProgress();
  const backdrop = (
    <div className={styles.sky}>
      <Sky zone={FIRST_ZONE} />
      {progress && progress.zone !== FIRST_ZONE && <Sky zone={progress.zone} />}
    </div>
  );
  return (
    <PageShell wide backdrop={backdrop}>
      <div className={styles.home}>
        <div className={styles.call}>
          <h1 className={styles.title}>
            Tesseract <span>Arena</span>
          </h1>
          <div className={styles.step}>
            {progress && (isNewcomer(progress) ? <FirstStep /> : <NextStep progress={progress} />)}
          </div>
        </div>
        <GameDoor
          name="Quantum Resonance"
          pitch="Link cards in four dimensions, and race to 1,000."
          href="/play"
          ways={[
            { label: "Rivals", href: "/play?setup" },
            { label: "Ascent", href: ascentAddress() },
            { label: "Tutorial", href: "/tutorial" },
          ]}
          art={<TurningTesseract />}
        />
        <GameDoor
          name="Card Combat"
          pitch="Twenty cards, one ship, and every shot in 3D."
          href="/combat"
          ways={[
            { label: "Rivals", href: "/combat?setup" },
            { label: "Expedition", href: expeditionAddress() },
            { label: "Free Flight", href: "/flight" },
          ]}
          art={progress && <img src={shipPicture(progress.ship)} alt="" className={styles.ship} />}
        />
        <div className={styles.prospects}>
          {progress && (isNewcomer(progress) ? <Tour /> : <Prospects progress={progress} />)}
        </div>
      </div>
    </PageShell>
  );
}

function Sky({ zone }: { zone: ZoneId }): ReactElement {
  return (
    <picture>
      <source media="(max-aspect-ratio: 19/20)" srcSet={zonePicture(zone, "tall")} />
      <img src={zonePicture(zone)} alt="" fetchPriority="high" />
    </picture>
  );
}
