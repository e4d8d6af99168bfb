import clsx from "clsx";
import type { ReactElement } from "react";
import { IntervalBar } from "@/components/ui/charts";
import type { Matchup } from "@/lib/ai/deck-test";
import { winRate, type WinRate } from "@/lib/ai/interval";
import type { DeckGame } from "@/lib/decks/deck";
import { prebuiltDecks, strongestDecks, type Prebuilt } from "@/lib/decks/prebuilt";
import { sumBy } from "@/lib/engine/core/list";
import { DeckEmblem } from "../DeckPicker";

const percent = (fraction: number): number => Math.round(fraction * 100);

export function Matchups({ game, results }: { game: DeckGame; results: readonly Matchup[] }): ReactElement {
  const prebuilt = prebuiltDecks(game);
  return (
    <>
      <Group title="Prebuilt decks" opponents={prebuilt} results={results.slice(0, prebuilt.length)} />
      <Group
        title="Strongest known decks"
        opponents={strongestDecks(game)}
        results={results.slice(prebuilt.length)}
      />
      <p className="mt-4 text-xs text-muted">
        The Normal NPC plays both sides of {results[0]?.games ?? 0} games against each deck, and they take
        turns to go first. The dot is your win rate, with a draw as half a win; the band is its 95% interval,
        and the line is 50%.
      </p>
    </>
  );
}

interface GroupProps {
  title: string;
  opponents: readonly Prebuilt[];
  results: readonly Matchup[];
}

function Group({ title, opponents, results }: GroupProps): ReactElement {
  const games = sumBy(results, (result) => result.games);
  return (
    <section aria-label={title} className="mt-4">
      <div className="mb-2 flex items-baseline justify-between gap-2">
        <h3 className="eyebrow">{title}</h3>
        <p className="min-h-5 text-sm whitespace-nowrap">
          {games > 0 && `You win ${percent(sumBy(results, ({ wins }) => wins) / games)}%`}
        </p>
      </div>
      <ul className={clsx("grid gap-x-6 gap-y-2 sm:grid-cols-2", opponents.length > 4 && "lg:grid-cols-3")}>
        {opponents.map((opponent, index) => (
          <Row key={opponent.id} opponent={opponent} result={results[index]} />
        ))}
      </ul>
    </section>
  );
}

function verdictOf({ low, high }: WinRate): { word: string; colour: string } {
  if (low > 0.5) return { word: "Favoured", colour: "var(--color-good)" };
  if (high < 0.5) return { word: "Behind", colour: "var(--color-bad)" };
  return { word: "Unclear", colour: "var(--color-accent)" };
}

function Row({ opponent, result }: { opponent: Prebuilt; result?: Matchup }): ReactElement {
  const estimate = result ? winRate(result.wins, result.games) : null;
  const verdict = estimate && verdictOf(estimate);
  return (
    <li title={opponent.strategy} className="flex min-w-0 items-center gap-2">
      <DeckEmblem deck={opponent.deck} />
      <div className="min-w-0 flex-1">
        <p className="mb-1 flex items-baseline gap-2 text-sm">
          <span className="mr-auto truncate font-display font-semibold">{opponent.deck.name}</span>
          <span className="text-xs" style={{ color: verdict?.colour }}>
            {verdict?.word}
          </span>
          <strong className="font-display">{estimate ? `${percent(estimate.rate)}%` : "–"}</strong>{" "}
          <span className="sr-only">{estimate && `${percent(estimate.low)}–${percent(estimate.high)}%`}</span>
        </p>
        <IntervalBar estimate={estimate} colour={verdict?.colour ?? "none"} />
      </div>
    </li>
  );
}
