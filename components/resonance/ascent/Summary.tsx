import type { ReactElement } from "react";
import type { EndActions } from "@/components/game/EndScreen";
import { ascentAddress } from "@/components/game/links";
import { RunSummary, SummaryPart } from "@/components/game/run/RunSummary";
import { at, range } from "@/lib/engine/core/list";
import { counted, figure } from "@/lib/engine/core/words";
import { CELL_IDS } from "@/lib/engine/resonance/ascent/cells";
import { TRIALS_IN_CELL } from "@/lib/engine/resonance/ascent/config";
import { isPassed, progressOf } from "@/lib/engine/resonance/ascent/progress";
import { lawAt } from "@/lib/engine/resonance/ascent/trials";
import type { BestTurn, PublicAscent } from "@/lib/engine/resonance/ascent/types";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { describeLaw } from "@/lib/engine/resonance/trial/text";
import { Emblem } from "../Emblem";
import { FormationArt } from "../table/show/FormationArt";
import { cellStyle, cellTitle } from "./cell-looks";
import { CardList } from "./Deck";
import { CellEmblem } from "./pictures";
import { Relics } from "./Relics";
import styles from "./scenes.module.css";

interface SummaryProps {
  view: PublicAscent;
  end?: EndActions;
  seed?: string | null;
}

/** How a run went: what ended it, its route, its best turn and its build. */
export function Summary({ view, end, seed }: SummaryProps): ReactElement {
  const { config, build, bestTurn, outcome } = view;
  const { faction, tier } = config;
  const progress = progressOf(view);
  const title = progress.won
    ? "You ascend"
    : outcome?.reason === "conceded"
      ? "You turn back"
      : "You fall short";
  const share = seed ? { seed, address: ascentAddress({ faction, tier: String(tier), seed }) } : undefined;
  const parts = [
    FACTIONS[faction].name,
    counted(build.relics.length, "relic"),
    counted(build.deck.length, "card"),
  ];
  return (
    <RunSummary
      {...{ title, progress, end, share }}
      unit="trials"
      art={<FormationArt cards={bestTurn?.cards ?? []} />}
      ending={<Ending run={view} won={progress.won} />}
    >
      <SummaryPart title={`Route · ${counted(view.turns, "turn")}`}>
        <RouteTaken run={view} />
      </SummaryPart>
      {bestTurn && <Best run={view} turn={bestTurn} />}
      <SummaryPart title={parts.join(" · ")}>
        <Relics relics={build.relics} className="mb-2 justify-start [--relic-size:3rem]" />
        <CardList
          run={view}
          cards={build.deck}
          label="Deck"
          className="grid-cols-[repeat(auto-fill,minmax(2.6rem,1fr))]"
        />
      </SummaryPart>
    </RunSummary>
  );
}

function Ending({ run, won }: { run: PublicAscent; won: boolean }): ReactElement {
  const { config, path, results, outcome } = run;
  const cell = path.at(-1);
  const last = outcome?.reason === "played" ? results.at(-1) : undefined;
  const law = last && !won && lawAt(run, results.length - 1);
  const place = cell ? `in ${config.content.cells[cell].name}` : "before the first cell";
  const cause = (): string => {
    if (!last) return `You gave up ${place}.`;
    if (won)
      return `All eight cells are crossed, the last with ${figure(last.score)} of ${figure(last.target)}.`;
    return `You scored ${figure(last.score)} of ${figure(last.target)} ${place}: ${figure(last.target - last.score)} short.`;
  };
  return (
    <figure className="flex animate-rise flex-col items-center gap-2 text-center text-shadow-[0_1px_6px_#000]">
      <div className={styles.ending} data-won={won}>
        {cell && !won ? <CellEmblem cell={cell} /> : <Emblem faction={config.faction} />}
        {won &&
          path.map((crossed, step) => (
            <span key={crossed} style={{ rotate: `${step / path.length}turn` }}>
              <span className="block" style={{ rotate: `${-step / path.length}turn` }}>
                <CellEmblem cell={crossed} />
              </span>
            </span>
          ))}
      </div>
      <figcaption className="space-y-1 low:text-sm">
        <p>{cause()}</p>
        {law && (
          <p className="text-sm text-muted">
            <b>{law.name}.</b> {describeLaw(law)}
          </p>
        )}
      </figcaption>
    </figure>
  );
}

function RouteTaken({ run }: { run: PublicAscent }): ReactElement {
  return (
    <ol className="grid grid-cols-4 gap-x-1 gap-y-2 text-center text-xs leading-tight xl:grid-cols-8">
      {range(CELL_IDS.length).map((step) => {
        const cell = run.path[step];
        if (!cell)
          return (
            <li
              key={step}
              aria-hidden
              className="mx-auto size-10 rounded-full border border-dashed border-line"
            />
          );
        return (
          <li key={step} style={cellStyle(cell)}>
            <CellEmblem cell={cell} className="mx-auto w-10" />
            <b className="font-display text-(--cell) capitalize">{cell}</b>
            {run.results.slice(step * TRIALS_IN_CELL, (step + 1) * TRIALS_IN_CELL).map((result, place) => (
              <p
                key={place}
                title={`Target ${figure(result.target)}`}
                className={isPassed(result) ? "text-muted" : "text-bad"}
              >
                {figure(result.score)}
                <span className="sr-only"> of {figure(result.target)}</span>
              </p>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

function Best({ run, turn }: { run: PublicAscent; turn: BestTurn }): ReactElement {
  const { cards, points, multiplier, total, trial } = turn;
  return (
    <SummaryPart title={`Best turn · ${cellTitle(run, at(run.path, Math.floor(trial / TRIALS_IN_CELL)))}`}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1.5">
        <p className="text-center font-display font-semibold">
          <b className="block text-4xl leading-none text-warn">{figure(total)}</b>{" "}
          <span className="text-points">{figure(points)}</span> ×{" "}
          <span className="text-multiplier">{figure(multiplier)}</span>
        </p>
        <CardList
          run={run}
          cards={cards}
          label="Formation"
          className="auto-cols-[minmax(0,3.2rem)] grid-flow-col"
        />
      </div>
    </SummaryPart>
  );
}
