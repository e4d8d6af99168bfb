import { createStore, type StoreApi } from "zustand";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { turnAction } from "@/lib/engine/combat/legality";
import { EMPTY_DRAFT, preview } from "@/lib/engine/combat/preview";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatDraft, CombatPreview, CombatTypes } from "@/lib/engine/combat/types";
import { without } from "@/lib/engine/core/list";
import type { GameStore } from "../game-store";
import { followHand, pickHeld, type HeldCard } from "./held-cards";

/** The turn that the viewer is putting together. Nothing in it reaches the duel before `endTurn`. */
export interface PlanState {
  /** The whole hand, with the cards that are queued or marked. */
  held: HeldCard[];
  /** In a run: the ship's power, which is queued like a card and never leaves. */
  power: HeldCard | null;
  queue: HeldCard[];
  jettison: HeldCard[];
  /** Null when it is not the viewer's move. */
  preview: CombatPreview | null;
  /** While true, choosing a card marks it to be jettisoned instead of queueing it. */
  jettisoning: boolean;
  /** An answer to the player's last step, such as why it was refused. */
  remark: string | null;

  /** What a click on the card means now. */
  choose(card: HeldCard): void;
  /** Queues a card, or moves one that is queued; last unless a place is given. */
  enqueue(card: HeldCard, place?: number): void;
  markJettison(card: HeldCard): void;
  /** Marks every card that is not queued, and leaves the mode. */
  jettisonRest(): void;
  takeBack(card: HeldCard): void;
  setJettisoning(jettisoning: boolean): void;
  /** Replaces the plan with a suggested one. */
  adopt(draft: CombatDraft): void;
  /** The damage that a card would do at the end of the queue; null if it cannot be queued. */
  damageIfQueued(card: HeldCard): number | null;
  endTurn(): void;
}

export type PlanStore = StoreApi<PlanState>;
type Choices = Pick<PlanState, "queue" | "jettison">;

const NO_MODE = { jettisoning: false, remark: null };

export function draftOf({ queue, jettison }: Choices): CombatDraft {
  return { play: queue.map(({ card }) => card), jettison: jettison.map(({ card }) => card) };
}

function withoutCard({ queue, jettison }: Choices, card: HeldCard): Choices {
  return { queue: without(queue, [card]), jettison: without(jettison, [card]) };
}

function createPlan(game: GameStore<CombatTypes>): PlanStore {
  let lastKey = 0;
  const nextKey = (): number => ++lastKey;
  const previewOf = (choices: Choices): CombatPreview | null => {
    const { view, prompt } = game.getState();
    return prompt && preview(view, draftOf(choices));
  };

  const { view: first } = game.getState();
  const [powerCard] = first.viewer === null ? [] : ofSeat(first.ships, first.viewer).ready;
  const power = powerCard ? { key: nextKey(), card: powerCard } : null;

  const choicesOf = (held: readonly HeldCard[], { play, jettison }: CombatDraft): Choices => {
    const picked = pickHeld(power ? [...held, power] : held, [...play, ...jettison]);
    return { queue: picked.slice(0, play.length), jettison: picked.slice(play.length) };
  };
  /** How a turn starts: with nothing chosen, or with what was before a reload. */
  const opening = (held: readonly HeldCard[]): Choices & Pick<PlanState, "preview"> => {
    const { plannedMove } = game.getState();
    const choices = choicesOf(held, plannedMove?.type === "turn" ? plannedMove : EMPTY_DRAFT);
    return { ...choices, preview: previewOf(choices) };
  };
  const firstHand = followHand([], game.getState().view.hand, [], nextKey);

  const plan = createStore<PlanState>((set, get) => {
    function revise(choices: Choices, sound: keyof typeof SOUNDS, remark: string | null = null): void {
      if (!get().preview) return;
      playSound(SOUNDS[sound]);
      set({ ...choices, remark, preview: previewOf(choices) });
      game.getState().plan(turnAction(game.getState().view, draftOf(choices)));
    }

    return {
      ...NO_MODE,
      ...opening(firstHand),
      held: firstHand,
      power,

      choose(card) {
        const { queue, jettison, jettisoning, takeBack, markJettison, enqueue } = get();
        if (queue.includes(card) || jettison.includes(card)) takeBack(card);
        else if (jettisoning && card !== power) markJettison(card);
        else enqueue(card);
      },
      enqueue(card, place = Infinity) {
        const { queue, jettison } = withoutCard(get(), card);
        const obstacle = previewOf({ queue, jettison })?.blocked[card.card];
        if (obstacle) revise(get(), "refused", obstacle);
        else revise({ queue: queue.toSpliced(place, 0, card), jettison }, "pick");
      },
      markJettison(card) {
        if (card === power) return revise(get(), "refused", "Your power is not a card to throw away.");
        const { queue, jettison } = withoutCard(get(), card);
        revise({ queue, jettison: [...jettison, card] }, "deal");
      },
      jettisonRest() {
        const { held, queue } = get();
        set({ jettisoning: false });
        revise({ queue, jettison: without(held, queue) }, "deal");
      },
      takeBack: (card) => revise(withoutCard(get(), card), "putBack"),
      setJettisoning(jettisoning) {
        if (get().preview) set({ jettisoning, remark: null });
      },
      adopt(draft) {
        const isEmpty = draft.play.length + draft.jettison.length === 0;
        set({ jettisoning: false });
        revise(
          choicesOf(get().held, draft),
          "pick",
          isEmpty ? "Hint: keep your cards this turn." : "Hint: end your turn with this, or change it.",
        );
      },
      damageIfQueued(card) {
        const { queue, jettison } = withoutCard(get(), card);
        const result = previewOf({ queue: [...queue, card], jettison });
        return result && !result.refusal ? (result.cardDamage.at(-1) ?? 0) : null;
      },
      endTurn() {
        const { view, prompt, submit } = game.getState();
        if (prompt) void submit(turnAction(view, draftOf(get())));
      },
    };
  });

  game.subscribe(({ view, prompt }, before) => {
    if (view.hand !== before.view.hand) {
      // Chosen cards stay where they were put until playback shows them leave.
      const { held: old, queue, jettison } = plan.getState();
      const held = followHand(old, view.hand, [...jettison, ...queue], nextKey);
      const isRevealed = ofSeat(view.ships, view.active).queue.length > 0;
      const stillHeld = (card: HeldCard): boolean => (card === power ? !isRevealed : held.includes(card));
      plan.setState({ held, queue: queue.filter(stillHeld), jettison: jettison.filter(stillHeld) });
    }
    if (prompt?.id === before.prompt?.id) return;
    if (prompt) plan.setState({ ...NO_MODE, ...opening(plan.getState().held) });
    else plan.setState({ preview: null, jettisoning: false, remark: null });
  });
  return plan;
}

const plans = new WeakMap<GameStore<CombatTypes>, PlanStore>();

/** The one plan that belongs to a duel, shared by the HUD and anything that guides the player. */
export function planOf(game: GameStore<CombatTypes>): PlanStore {
  const plan = plans.get(game) ?? createPlan(game);
  plans.set(game, plan);
  return plan;
}
