import { ArrowLeftRight, ArrowRight, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Tip } from "@/components/ui/Tip";
import type { SwapAdvice } from "@/lib/ai/swap-search";
import { cardName } from "@/lib/decks/catalog";
import type { DeckGame } from "@/lib/decks/deck";
import { counted, listed, signed } from "@/lib/engine/core/words";
import type { CardLook } from "../parts";

interface SuggestionProps {
  game: DeckGame;
  advice: SwapAdvice | null;
  look: CardLook<string>;
  swapped: boolean;
  onToggle: () => void;
}

const BOX = "mt-4 animate-fade-in rounded-xl border border-line bg-raised/50 p-3 text-sm";

/** What the search for swaps came to. */
export function Suggestion({ game, advice, look, swapped, onToggle }: SuggestionProps): ReactElement {
  if (!advice) return <p className={BOX}>You own no other card that could be swapped in.</p>;
  const { swaps, helps, before, after } = advice;
  const several = swaps.length > 1;
  const card = (id: string, copies: number): ReactElement => (
    <Tip bare openOnTap content={look.enlarged(id)}>
      <button type="button" className="flex min-w-0 items-center gap-2 rounded-md text-left">
        <span aria-hidden className="w-11 shrink-0 max-sm:w-9">
          {look.card(id)}
        </span>
        <span className="font-display leading-tight font-semibold">
          {cardName(game, id)}
          {copies > 1 && ` ×${copies}`}
        </span>
      </button>
    </Tip>
  );

  return (
    <section aria-label="Swaps" className={BOX}>
      {helps ? (
        <>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <h3 className="font-display text-base font-semibold">
              {several ? "Together, these swaps win" : "This swap wins"} about{" "}
              <span className="text-good">
                {counted(Math.max(1, Math.round((after - before) * 100)), "more game")}
              </span>{" "}
              in 100
            </h3>
            <Button
              data-once
              tone={swapped ? "plain" : "primary"}
              icon={swapped ? Undo2 : ArrowLeftRight}
              className="max-sm:flex-auto"
              onClick={onToggle}
            >
              {swapped ? "Undo" : "Make"} the {several ? "swaps" : "swap"}
            </Button>
          </div>
          <ul className="mt-2 grid max-w-lg gap-1.5">
            {swaps.map(({ out, into, copies }) => (
              <li key={out} className="grid grid-cols-[1fr_auto_1fr] items-center gap-2 *:first:text-muted">
                {card(out, copies)}
                <ArrowRight role="img" aria-label="makes way for" className="size-4 text-good" />
                {card(into, copies)}
              </li>
            ))}
          </ul>
        </>
      ) : (
        <p>No swap measurably helps. The best that turned up did no better than luck could explain.</p>
      )}
      <Method game={game} advice={advice} />
    </section>
  );
}

function Method({ game, advice }: { game: DeckGame; advice: SwapAdvice }): ReactElement {
  const { swaps, before, after, low, high, deals } = advice;
  const points = (fraction: number): number => Math.round(fraction * 1000) / 10;
  const names = swaps.map(({ out, into }) => `${cardName(game, into)} for ${cardName(game, out)}`);
  return (
    <details className="mt-2 text-xs text-muted">
      <summary className="py-1">How this was measured</summary>
      <p>
        Swaps from the cards that you own were raced on the same deals against all the decks below. The winner
        was {listed(names)}. On {counted(deals, "fresh deal")}, each played both ways, the deck won{" "}
        {points(before)}% as it was and {points(after)}% changed. The 95% interval of the gain is{" "}
        {signed(points(low))} to {signed(points(high))} points. The NPC may play these cards differently from
        you.
      </p>
    </details>
  );
}
