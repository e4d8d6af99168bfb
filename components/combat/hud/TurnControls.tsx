import { ListX, Trash } from "lucide-react";
import { use, type ReactElement } from "react";
import { HintButton } from "@/components/game/HintButton";
import { Button } from "@/components/ui/Button";
import { useShortcuts } from "@/components/ui/keys";
import { useJustAppeared } from "@/components/ui/press-guard";
import { Tip } from "@/components/ui/Tip";
import { describeKeyword } from "@/lib/engine/combat/glossary";
import type { Seat } from "@/lib/engine/core/contract";
import { counted } from "@/lib/engine/core/words";
import { planOf } from "@/lib/stores/combat/plan";
import { EnergyDisplay } from "../EnergyDisplay";
import { useCardDrop } from "./CardDrag";
import styles from "./controls.module.css";
import { GuideContext, useDuel, useDuelStore, useOwner, usePlan, useSeated, useSpot } from "./duel-context";

/** The near ship's energy and, for its pilot, Hint, Jettison and End Turn. */
export function TurnControls({ seat }: { seat: Seat }): ReactElement {
  const game = useDuelStore();
  const adopt = usePlan((plan) => plan.adopt);
  const seated = useSeated();
  const jettisonRest = usePlan((plan) => plan.jettisonRest);
  // A hand that refills is thrown away on most turns, which would take a press for each card.
  const offersAll = usePlan(({ jettisoning, power }) => jettisoning && power !== null);
  const guided = use(GuideContext)?.holdsTurn;
  return (
    <div className={styles.controls}>
      <EnergyDisplay large seat={seat} owner={useOwner(seat)} />
      {seated && (
        <>
          <div className={styles.tools}>
            {offersAll ? (
              <Button data-once icon={ListX} aria-label="Jettison all the rest" onClick={jettisonRest}>
                All
              </Button>
            ) : (
              !guided && (
                <HintButton game={game} onHint={(action) => action.type === "turn" && adopt(action)} />
              )
            )}
            <JettisonButton />
          </div>
          <EndTurnButton />
        </>
      )}
    </div>
  );
}

function JettisonButton(): ReactElement {
  const open = usePlan(({ preview }) => preview !== null);
  const jettisoning = usePlan((plan) => plan.jettisoning);
  const setJettisoning = usePlan((plan) => plan.setJettisoning);
  const { setNodeRef, isOver } = useCardDrop("jettison");
  return (
    <Tip content={describeKeyword("jettison").text}>
      <Button
        ref={setNodeRef}
        icon={Trash}
        disabled={!open}
        aria-pressed={jettisoning}
        data-over={isOver}
        data-spot={useSpot("jettison")}
        onClick={() => setJettisoning(!jettisoning)}
      >
        Jettison
      </Button>
    </Tip>
  );
}

function EndTurnButton(): ReactElement {
  const plan = planOf(useDuelStore());
  const held = use(GuideContext)?.holdsTurn ?? false;
  const justAsked = useJustAppeared(useDuel(({ prompt }) => prompt?.id));
  const untouched = usePlan(({ queue, jettison }) => queue.length + jettison.length === 0);
  // A second press meant for the last turn must not pass this one.
  const ready = usePlan(({ preview }) => preview !== null) && !held && !(justAsked && untouched);
  const queued = usePlan(({ queue }) => queue.length);
  const spent = usePlan(({ preview, held: cards, power, queue, jettison }) =>
    [...cards, ...(power ? [power] : [])].every(
      (card) => queue.includes(card) || jettison.includes(card) || preview?.blocked[card.card],
    ),
  );

  useShortcuts((key) => {
    const { held: cards, power, queue, choose, endTurn } = plan.getState();
    const card = key === "p" ? power : cards.filter((one) => !queue.includes(one))[Number(key) - 1];
    if (card) choose(card);
    else if (ready && key === "e") endTurn();
  });

  return (
    <button
      type="button"
      aria-label="End Turn"
      aria-keyshortcuts="E"
      aria-disabled={!ready}
      data-place="end-turn"
      data-spent={spent}
      data-spot={useSpot("end-turn")}
      className={styles.endTurn}
      data-once
      onClick={() => ready && plan.getState().endTurn()}
    >
      End Turn
      {ready && <small>{queued > 0 ? `Play ${counted(queued, "card")}` : "Play nothing"}</small>}
    </button>
  );
}
