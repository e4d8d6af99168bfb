import {
  DragOverlay,
  pointerWithin,
  useDraggable,
  useDroppable,
  type CollisionDetection,
  type DragEndEvent,
} from "@dnd-kit/core";
import { createContext, useState, type ReactElement, type ReactNode } from "react";
import { DragArea } from "@/components/ui/DragArea";
import type { HeldCard } from "@/lib/stores/combat/held-cards";
import { planOf } from "@/lib/stores/combat/plan";
import { CardComponent } from "../CardComponent";
import { useDuel, useDuelStore, usePlan } from "./duel-context";
import styles from "./hand.module.css";

/** Where a card can be dropped; a number is a place in the queue. Anywhere else returns it to the hand. */
type Target = "field" | "jettison" | number;

/** The field lies under the other targets, so it counts only when none of them does. */
const innermost: CollisionDetection = (input) =>
  pointerWithin(input).sort((a, b) => Number(a.id === "field") - Number(b.id === "field"));

/** Whether a card is being dragged. dnd-kit's own context changes with every press. */
export const DraggingContext = createContext(false);

export function useCardDrag(card: HeldCard): ReturnType<typeof useDraggable> {
  return useDraggable({ id: card.key, disabled: usePlan(({ preview }) => preview === null) });
}

export function useCardDrop(target: Target): ReturnType<typeof useDroppable> {
  return useDroppable({ id: target });
}

/** Lets the cards inside it be dragged to the field, along the queue, to Jettison and back. */
export function CardDrag({ children }: { children: ReactNode }): ReactElement {
  const plan = planOf(useDuelStore());
  const tuning = useDuel(({ view }) => view.tuning);
  const [dragged, setDragged] = useState<HeldCard | null>(null);

  const drop = ({ over }: DragEndEvent): void => {
    setDragged(null);
    const { held, power, queue, enqueue, markJettison, takeBack } = plan.getState();
    if (!dragged || ![...held, power].includes(dragged)) return;
    const queued = queue.includes(dragged);
    if (typeof over?.id === "number") enqueue(dragged, over.id);
    else if (over?.id === "jettison") markJettison(dragged);
    else if (over && !queued) enqueue(dragged);
    else if (!over && queued) takeBack(dragged);
  };

  return (
    <DragArea
      collisionDetection={innermost}
      onDragStart={({ active }) => {
        const { held, power } = plan.getState();
        setDragged([...held, power].find((card) => card?.key === active.id) ?? null);
      }}
      onDragCancel={() => setDragged(null)}
      onDragEnd={drop}
    >
      <Field inviting={dragged !== null && !plan.getState().queue.includes(dragged)} />
      <DraggingContext value={dragged !== null}>{children}</DraggingContext>
      <DragOverlay dropAnimation={null} className="pointer-events-none">
        {dragged && <CardComponent card={dragged.card} tuning={tuning} className={styles.dragged} />}
      </DragOverlay>
    </DragArea>
  );
}

function Field({ inviting }: { inviting: boolean }): ReactElement {
  const { setNodeRef, isOver } = useCardDrop("field");
  return (
    <div ref={setNodeRef} aria-hidden data-inviting={inviting} data-over={isOver} className={styles.field}>
      {inviting && <span>Drop here to queue</span>}
    </div>
  );
}
