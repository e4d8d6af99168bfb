import { useEffect, useEffectEvent, useState } from "react";
import * as z from "zod/mini";
import { without } from "@/lib/engine/core/list";
import { accept, refuse, type Refusal, type Result } from "@/lib/engine/core/result";
import { cardIdSchema, type CardId } from "@/lib/engine/resonance/cards";
import { MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import { stageId, swapCount } from "@/lib/engine/resonance/dual/match";
import { checkMatch } from "@/lib/engine/resonance/dual/prompt";
import type { DualView, MatchAction } from "@/lib/engine/resonance/dual/types";
import { recentDrafts } from "@/lib/storage/local";

const draftSchema = z.object({
  /** The match, seat and stage that it belongs to. */
  owner: z.string(),
  cards: z.array(cardIdSchema),
  /** The deck that is submitted if the clock runs out. */
  lastLegal: z.array(cardIdSchema),
  /** The clock stops while the page is closed, and a reload does not wind it back. Null with no clock. */
  secondsLeft: z.nullable(z.number().check(z.gte(0))),
});

/** A Dual Tesseract deck being built or sideboarded, which is not part of the match until it is submitted. */
export type MatchDeckDraft = z.infer<typeof draftSchema>;

const drafts = recentDrafts<MatchDeckDraft>("dual-draft", {
  label: "An unfinished Dual Tesseract deck",
  schema: z.array(draftSchema),
  upgrades: [(draft) => [draft]],
});

export function openDeckDraft(matchId: string, view: DualView): MatchDeckDraft {
  const owner = `${matchId}/${view.viewer}/${stageId(view)}`;
  const secondsLeft = view.stage === "sideboard" ? view.config.sideboardSeconds : null;
  return drafts.find(owner) ?? { owner, cards: view.deck, lastLegal: view.deck, secondsLeft };
}

export function keepDeckDraft(draft: MatchDeckDraft): void {
  drafts.keep(draft);
}

export function deckAction(view: DualView, cards: CardId[]): MatchAction {
  return { type: view.stage === "sideboard" ? "sideboard" : "build", prompt: stageId(view), cards };
}

export function deckRefusal(view: DualView, cards: CardId[]): Refusal | null {
  return checkMatch(view, deckAction(view, cards));
}

export function withDeck(draft: MatchDeckDraft, view: DualView, cards: CardId[]): MatchDeckDraft {
  return { ...draft, cards, lastLegal: deckRefusal(view, cards) ? draft.lastLegal : cards };
}

/** Moves a card between the deck and the sideboard. */
export function toggleCard(view: DualView, cards: readonly CardId[], card: CardId): Result<CardId[]> {
  const next = cards.includes(card) ? without(cards, [card]) : [...cards, card];
  const moved = Math.max(swapCount(view.deck, next), swapCount(next, view.deck));
  return view.stage === "sideboard" && moved > MATCH_RULES.maxSwaps
    ? refuse("too-many-swaps", `${MATCH_RULES.maxSwaps} swaps is the most. Undo one to make another.`)
    : accept(next);
}

/** A server would keep the old deck at its deadline, so the new one is sent this much earlier. */
const SENDING_MS = 2000;

/** A deck in the making, saved as it changes. When its clock runs out, `onTimeUp` gets the last legal deck. */
export function useDeckDraft(
  matchId: string,
  view: DualView,
  deadline: number | null,
  onTimeUp: (cards: CardId[]) => void,
): [MatchDeckDraft, (cards: CardId[]) => void] {
  const [opened] = useState(() => openDeckDraft(matchId, view));
  const [draft, setDraft] = useState(opened);
  useEffect(() => keepDeckDraft(draft), [draft]);

  const timeUp = useEffectEvent(() => onTimeUp(draft.lastLegal));
  useEffect(() => {
    if (opened.secondsLeft === null) return;
    const endsAt = deadline === null ? Date.now() + opened.secondsLeft * 1000 : deadline - SENDING_MS;
    const timer = setInterval(() => {
      const secondsLeft = Math.max(0, Math.round((endsAt - Date.now()) / 1000));
      setDraft((current) => ({ ...current, secondsLeft }));
      if (secondsLeft === 0) timeUp();
    }, 1000);
    return () => clearInterval(timer);
  }, [opened, deadline]);

  return [draft, (cards) => setDraft((current) => withDeck(current, view, cards))];
}
