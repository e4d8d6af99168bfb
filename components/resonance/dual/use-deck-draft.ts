import { useEffect, useEffectEvent, useState } from "react";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { DualView } from "@/lib/engine/resonance/dual/types";
import { keepDeckDraft, openDeckDraft, withDeck, type DeckDraft } from "@/lib/stores/resonance/deck-draft";

/** A server would keep the old deck at its deadline, so the new one is sent this much earlier. */
const SENDING_MS = 2000;

/** A deck in the making, saved as it changes. When its clock runs out, `onTimeUp` gets the last legal deck. */
export function useDeckDraft(
  matchId: string,
  view: DualView,
  deadline: number | null,
  onTimeUp: (cards: CardId[]) => void,
): [DeckDraft, (cards: CardId[]) => void] {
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
