import { useLayoutEffect, useRef, type KeyboardEvent, type RefObject } from "react";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function cardsIn(row: HTMLElement | null): HTMLElement[] {
  return [...(row?.querySelectorAll<HTMLElement>("button[data-state]") ?? [])];
}

interface CardRow {
  rowRef: RefObject<HTMLOListElement | null>;
  onKeyDown: (event: KeyboardEvent) => void;
  /** Call before a card may be removed: if it had the focus, that passes to its neighbour or to End Turn. */
  passFocus: (card: HTMLElement) => void;
}

/** Keyboard focus for a row of cards: the arrow keys move along it, and it is never dropped. */
export function useCardRow(): CardRow {
  const rowRef = useRef<HTMLOListElement>(null);
  const leaving = useRef<{ card: HTMLElement; place: number } | null>(null);

  useLayoutEffect(() => {
    if (!leaving.current || leaving.current.card.isConnected) return;
    const cards = cardsIn(rowRef.current);
    const heir = cards[Math.max(0, leaving.current.place)] ?? cards.at(-1);
    leaving.current = null;
    if (document.activeElement !== document.body) return;
    (heir ?? document.querySelector<HTMLElement>('[data-place="end-turn"]'))?.focus();
  });

  return {
    rowRef,
    onKeyDown({ key, target }) {
      const cards = cardsIn(rowRef.current);
      const step = STEPS[key];
      if (step) cards.at((cards.indexOf(target as HTMLElement) + step) % cards.length)?.focus();
    },
    passFocus(card) {
      const place = cardsIn(rowRef.current).indexOf(card);
      leaving.current = card.matches(":focus-visible") ? { card, place } : null;
    },
  };
}
