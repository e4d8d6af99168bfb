import { useId, useRef, useState, type CSSProperties, type KeyboardEvent, type ReactElement } from "react";
import { at } from "@/lib/engine/core/list";
import { signed } from "@/lib/engine/core/words";
import { cardValue, CENTER_VALUE, type CardId } from "@/lib/engine/resonance/cards";
import { preview } from "@/lib/engine/resonance/preview";
import { linksOf } from "@/lib/engine/resonance/scoring";
import { pickCard, putBack } from "@/lib/stores/resonance/draft";
import { useHandOrder } from "@/lib/stores/resonance/hand-order";
import { bestAsHeld, bestLanding, isTrial } from "@/lib/stores/resonance/landings";
import { useTable, type TableModel } from "../table-model";
import styles from "./cards.module.css";
import { historiesOf } from "./history";
import { kinOf } from "./kin";
import { facesOf, placeCards, type Placed } from "./placement";
import { cardWidths, poseOf, transformOf, useAnchors } from "./poses";
import { TableCard } from "./TableCard";
import type { Offset } from "./use-drag";
import { useTableKeys } from "./use-table-keys";

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface CardLayerProps {
  /** Cards that a lesson points out. */
  wanted: readonly CardId[];
  onInspect: (card: CardId | null) => void;
}

/** Every loose card, in one layer over the table, so that each can travel anywhere and keep the focus. */
export function CardLayer({ wanted, onInspect }: CardLayerProps): ReactElement {
  const table = useTable();
  const { view, prompt, draft, show } = table;
  const layer = useRef<HTMLDivElement>(null);
  const boxes = useAnchors(layer, table.near);
  const id = useId();
  const [focused, setFocused] = useState<string | null>(null);
  const [pointed, setPointed] = useState<string | null>(null);

  const cards = placeCards(
    table,
    useHandOrder((state) => state.order),
  );
  const reachable = cards.filter((card) => (prompt ? card.role : !card.leaving && card.face !== "back"));
  const tabStop = reachable.find((card) => card.key === focused) ?? reachable[0];
  // A card that has just been picked is still under the pointer or in focus, but it is the formation that counts.
  const pointedAt = cards.find(({ key, gap }) => key === pointed && !gap);
  const staged = cards
    .filter((card) => card.spot.anchor === "stage")
    .sort((a, b) => a.spot.index - b.spot.index);
  const isFormation =
    prompt?.kind !== "order" && prompt?.kind !== "lock" && view.options.scoring === "standard";

  // Foresight lays out cards of the deck, which the trial has not touched.
  const histories =
    view.trial &&
    historiesOf(
      prompt?.kind === "order" ? cards.filter(({ spot }) => spot.anchor === "hand") : cards,
      view.trial,
    );

  useTableKeys(layer, boxes && prompt?.id, table.confirm);

  const press = ({ face, role }: Placed): void => {
    if (!prompt) return table.skip();
    if (face === "back" || !role) return;
    if (role === "pick") table.attempt(pickCard({ view, prompt, draft }, face));
    else table.change(putBack(draft, face, role === "unpay" ? "pay" : "cards"));
  };
  const drop = (card: Placed, delta: Offset): void => {
    if (!boxes) return;
    const reach = cardWidths(boxes).hand / 2;
    if (prompt?.kind === "order") {
      const others = staged.filter((other) => other !== card);
      const place = Math.max(
        0,
        card.spot.index + Math.round(delta.x / cardWidths(boxes, staged.length).stage),
      );
      table.change({ ...draft, cards: facesOf(others.toSpliced(place, 0, card)) });
    } else if (card.spot.anchor === "hand" ? delta.y < -reach : delta.y > reach) press(card);
  };
  const steer = (event: KeyboardEvent): void => {
    const step = ARROW_STEPS[event.key];
    if (!step || !tabStop) return;
    const next = at(reachable, (reachable.indexOf(tabStop) + step + reachable.length) % reachable.length);
    layer.current?.querySelectorAll<HTMLElement>("[data-card]")[cards.indexOf(next)]?.focus();
  };

  const baseWidth = boxes ? Math.max(1, ...Object.values(cardWidths(boxes))) : 0;
  return (
    <div
      ref={layer}
      role="group"
      aria-label="Cards"
      aria-describedby={id}
      className={styles.layer}
      style={{ "--card-width": `${baseWidth}px` } as CSSProperties}
      onKeyDown={steer}
    >
      <span id={id} hidden>
        Left and right arrows move between cards, Space picks one or puts it back, and P confirms.
      </span>
      {boxes &&
        cards.map(
          ({ key, gap }) =>
            gap && (
              <span
                key={key}
                className={styles.gap}
                style={{ transform: transformOf(poseOf(gap, boxes), baseWidth) }}
              />
            ),
        )}
      {boxes &&
        cards.map((card) => {
          const { face, spot } = card;
          const onStage = spot.anchor === "stage" && !card.mark;
          return (
            <TableCard
              key={card.key}
              card={card}
              boxes={boxes}
              baseWidth={baseWidth}
              note={noteOn(card, table)}
              linked={
                onStage &&
                isFormation &&
                linksOf(facesOf(staged.slice(Math.max(0, spot.index - 1), spot.index + 1))).length > 0
              }
              wanted={card.role !== null && wanted.some((other) => other === face)}
              kin={kinOf(card, cards, pointedAt, table)}
              history={histories?.get(card.key) ?? null}
              show={onStage || spot.anchor === "hand" ? show : null}
              tabbable={card === tabStop}
              onPress={() => press(card)}
              onDrop={(offset) => drop(card, offset)}
              onFocus={() => setFocused(card.key)}
              onInspect={(inspecting) => {
                setPointed(inspecting ? card.key : null);
                onInspect(inspecting && face !== "back" ? face : null);
              }}
            />
          );
        })}
    </div>
  );
}

const BRIEF = new Intl.NumberFormat("en-US", { notation: "compact", roundingMode: "trunc" });

/** A tag has room for four digits. */
function gainOf(points: number): string {
  return Math.abs(points) < 10_000
    ? signed(points)
    : `${points < 0 ? "−" : "+"}${BRIEF.format(Math.abs(points))}`;
}

/** Foresight's order, or what one more card would add: to the formation, or at best to a quarter turn. */
function noteOn({ face, spot, role }: Placed, { view, prompt, draft, forecast }: TableModel): string | null {
  if (!prompt || role !== "pick" || face === "back") return null;
  if (prompt.kind === "order") return spot.index === 0 ? "Top" : `No. ${spot.index + 1}`;
  if (draft.plane && isTrial(view)) {
    if (cardValue(face) === CENTER_VALUE) return "Stays";
    const cards = [...draft.cards, face];
    const landing = cards.length <= view.trial.limits.rotationCards && bestLanding(view, cards);
    const gain = landing
      ? landing.best.total - (bestLanding(view, draft.cards)?.best ?? bestAsHeld(view)).total
      : 0;
    return gain > 0 ? gainOf(gain) : null;
  }
  if (!forecast || draft.cards.length === 0) return null;
  const next = pickCard({ view, prompt, draft }, face);
  if (!next.ok || next.value.cards.length === draft.cards.length) return null;
  return gainOf(preview(view, next.value).total - forecast.total);
}
