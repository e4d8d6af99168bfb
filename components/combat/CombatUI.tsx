"use client";

import { memo, type ReactElement, type ReactNode, type Ref } from "react";
import { useStore } from "zustand";
import { otherSeat } from "@/lib/engine/combat/ship-state";
import { BattleLog } from "./BattleLog";
import { CardHand, HiddenHand } from "./CardHand";
import { CardDrag } from "./hud/CardDrag";
import { CoinFlip } from "./hud/CoinFlip";
import { DuelContext, isSeated, type Duel } from "./hud/duel-context";
import styles from "./hud/layout.module.css";
import { QueueTray } from "./hud/QueueTray";
import { ResolvingCard } from "./hud/ResolvingCard";
import { ShipPanel } from "./hud/ShipPanel";
import { Threat } from "./hud/ShownTurn";
import { TurnControls } from "./hud/TurnControls";
import { TurnBanner, TurnIndicator } from "./TurnIndicator";

interface CombatUIProps {
  game: Duel;
  /** Two empty boxes that the HUD keeps clear, for the stage to fit the ships into. */
  nearArea?: Ref<HTMLDivElement>;
  farArea?: Ref<HTMLDivElement>;
  /** Which of Expedition's hostiles the far ship is. */
  farHostile?: string;
  /** Hears whether a card in hand is enlarged. */
  onZoom?: (zoomed: boolean) => void;
  /** Takes the log's place, or a row of its own on an upright phone. */
  lesson?: ReactNode;
  /** One more control for the menu. */
  menuItem?: ReactNode;
}

/** The whole HUD of a duel. It fills its positioned parent, and knows nothing of what is drawn behind it. */
export const CombatUI = memo(function CombatUI(props: CombatUIProps): ReactElement {
  const { game, nearArea, farArea, farHostile, onZoom, lesson, menuItem } = props;
  const viewer = useStore(game, ({ view }) => view.viewer);
  const isRun = useStore(game, ({ view }) => view.tuning.fight !== undefined);
  const seated = useStore(game, isSeated);
  const near = viewer ?? 0;
  const far = otherSeat(near);
  return (
    <DuelContext value={game}>
      <div className={styles.hud}>
        <div
          className={styles.layout}
          data-coached={lesson !== undefined}
          data-run={isRun}
          data-seated={seated}
        >
          <div ref={nearArea} data-ship-area className={styles.nearArea} />
          <div ref={farArea} data-ship-area className={styles.farArea}>
            <Threat seat={far} />
          </div>
          <TurnIndicator className={styles.turn} />
          {lesson && <div className={styles.lesson}>{lesson}</div>}
          <CardDrag>
            {viewer === null ? (
              <HiddenHand seat={near} className={styles.nearHand} />
            ) : (
              <CardHand onZoom={onZoom} />
            )}
            <QueueTray className={styles.plan} />
            <TurnControls seat={near} />
          </CardDrag>
          <ShipPanel seat={near} side="near" className={styles.nearShip} />
          <HiddenHand seat={far} className={styles.farHand} />
          <ShipPanel seat={far} side="far" hostile={farHostile} className={styles.farShip} />
          <BattleLog folded={lesson !== undefined} menuItem={menuItem} />
          <ResolvingCard className={styles.resolving} />
          <TurnBanner />
          <CoinFlip farHostile={farHostile} />
        </div>
      </div>
    </DuelContext>
  );
});
