import type { Seat } from "@/lib/engine/core/contract";
import { at, range, without } from "@/lib/engine/core/list";
import { spendsHand } from "@/lib/engine/resonance/abilities";
import { sortCards, type CardId } from "@/lib/engine/resonance/cards";
import { unlockedCards } from "@/lib/engine/resonance/table";
import type { ResonanceEvent } from "@/lib/engine/resonance/types";
import { orderOf } from "@/lib/stores/resonance/draft";
import { sortHand, type HandOrder } from "@/lib/stores/resonance/hand-order";
import type { TableModel } from "../table-model";

/** A place on the table that cards lie in, come from or go to. */
export type Anchor = "hand" | "stage" | "deck" | "discard" | `seat-${Seat}`;

export interface Spot {
  anchor: Anchor;
  index: number;
  count: number;
}

/** Why a card stands out from its neighbours. */
export type Mark = "cost" | "burn" | "discard" | "rewind" | "lock" | "locked" | "turn";

export interface Placed {
  /** Stays the same as a card goes from the hand to the formation and on to a pile, so that it travels. */
  key: string;
  face: CardId | "back";
  spot: Spot;
  /** The place that is kept for it in the hand while it is picked, so that the others stay put. */
  gap?: Spot;
  /** Where it comes in from, if it is new to the screen, and its turn among those that come with it. */
  arrival: { from: Anchor; order: number } | null;
  mark: Mark | null;
  /** What pressing it does; null if it is not part of the open choice. */
  role: "pick" | "put-back" | "unpay" | null;
  /** On its way off the table. */
  leaving: boolean;
}

type Scene = Pick<TableModel, "view" | "prompt" | "cue" | "draft" | "near">;
type Loose = Omit<Placed, "key">;

const PLAIN = { arrival: null, mark: null, role: null, leaving: false } as const;

/** Every card that is out of a pile, hand first. The cue says where new ones come from and old ones go. */
export function placeCards(scene: Scene, order: HandOrder): Placed[] {
  const copies = new Map<string, number>();
  return [...nearHand(scene, order), ...stageCards(scene), ...passingCards(scene)].map((card) => {
    const copy = copies.get(card.face) ?? 0;
    copies.set(card.face, copy + 1);
    return { ...card, key: `${card.face}-${copy}` };
  });
}

export function facesOf(cards: readonly Placed[]): CardId[] {
  return cards.flatMap(({ face }) => (face === "back" ? [] : face));
}

/** Tells, copy by copy, whether a card is one of these. */
function claimer(cards: readonly CardId[]): (face: CardId | "back") => boolean {
  const left: string[] = [...cards];
  return (face) => left.includes(face) && left.splice(left.indexOf(face), 1).length > 0;
}

function nearHand({ view, prompt, cue, draft, near }: Scene, order: HandOrder): Loose[] {
  const { known, handSize, locked } = at(view.seats, near);
  const faces = [...sortHand(known, order), ...range(handSize - known.length).map(() => "back" as const)];
  const forming = (!prompt || prompt.kind === "main") && !draft.plane;
  const formation = forming ? sortCards(without(draft.cards, without(draft.cards, known))) : [];
  const slots = range(formation.length);
  const isLocked = claimer(locked ? [locked] : []);
  const isCost = claimer(draft.ability?.pay ?? []);
  const isBurnt = claimer(spendsHand(draft.ability?.id) ? unlockedCards(known, locked) : []);
  const isDiscard = claimer(prompt?.kind === "discard" ? draft.cards : []);
  const isTurning = claimer(draft.plane ? draft.cards : []);
  const from = cue?.event.type === "cards-rotated" ? "stage" : "deck";
  const open = prompt?.kind === "main" || prompt?.kind === "discard";

  return faces.map((face, index): Loose => {
    const card: Loose = {
      ...PLAIN,
      face,
      spot: { anchor: "hand", index, count: faces.length },
      arrival: cue && { from, order: cue.event.type === "game-started" ? index : 0 },
      role: open ? "pick" : null,
    };
    if (isLocked(face)) return { ...card, mark: "locked" };
    if (isCost(face)) return { ...card, mark: "cost", role: open ? "unpay" : null };
    if (isBurnt(face)) return { ...card, mark: "burn" };
    if (isDiscard(face)) return { ...card, mark: "discard", role: "put-back" };
    if (isTurning(face)) return { ...card, mark: "turn", role: "put-back" };
    const slot = slots.find((free) => formation[free] === face);
    if (slot === undefined) return card;
    slots.splice(slots.indexOf(slot), 1);
    const spot: Spot = { anchor: "stage", index: slot, count: formation.length };
    return { ...card, spot, gap: card.spot, role: open ? "put-back" : null };
  });
}

function row(anchor: Anchor, faces: readonly (CardId | "back")[], from: Anchor | null): Loose[] {
  return faces.map((face, index) => ({
    ...PLAIN,
    face,
    spot: { anchor, index, count: faces.length },
    arrival: from && { from, order: index },
  }));
}

function stageCards({ view, prompt, cue, draft, near }: Scene): Loose[] {
  const isPicked = claimer(draft.cards);
  const pickable =
    (mark: Mark) =>
    (card: Loose): Loose =>
      isPicked(card.face) ? { ...card, mark, role: "put-back" } : { ...card, role: "pick" };

  if (prompt?.kind === "order")
    return row("stage", orderOf({ prompt, draft }), "deck").map((card) => ({ ...card, role: "pick" }));
  if (prompt?.kind === "lock")
    return row("stage", prompt.from, `seat-${view.used?.target ?? near}`).map(pickable("lock"));
  const from = cue && (view.active === near ? "hand" : (`seat-${view.active}` as const));
  const formation = row("stage", view.formation, from);
  return prompt?.kind === "rewind" ? formation.map(pickable("rewind")) : formation;
}

/** Cards that the view has already moved out of sight, for as long as the event is shown. */
function passingCards({ view, cue, near }: Scene): Loose[] {
  if (!cue || !("seat" in cue.event)) return [];
  const { event } = cue;
  const home = `seat-${event.seat}` as const;
  const own = event.seat === near;
  const shared = view.format === "shared";
  const leaving = (cards: Loose[]): Loose[] => cards.map((card) => ({ ...card, leaving: true }));

  if (event.type === "cards-discarded") {
    if (isShownOnStage(event, own)) {
      const mark = event.cause === "cost" ? "cost" : "burn";
      return row("stage", event.cards, own ? "hand" : home).map((card) => ({ ...card, mark }));
    }
    return leaving(row(own || shared ? "discard" : home, event.cards, own ? "hand" : home));
  }
  if (event.type === "cards-rewound" && !own) return leaving(row(home, event.cards, "stage"));
  if (event.type === "cards-drawn" && !own && shared && event.cause !== "deal")
    return leaving(row(home, backs(event.count), "deck"));
  if (event.type === "deck-reshuffled" && (own || shared)) return leaving(row("deck", backs(4), "discard"));
  return [];
}

function backs(count: number): "back"[] {
  return range(count).map(() => "back");
}

/** A Supernova, and what an opponent paid, are laid out to be read before they go to the pile. */
function isShownOnStage(event: Extract<ResonanceEvent, { type: "cards-discarded" }>, own: boolean): boolean {
  return spendsHand(event.cause) || (event.cause === "cost" && !own);
}
