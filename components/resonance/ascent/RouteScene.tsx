import { Gift, Rotate3d, Scale, Target } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Confirm, useSelection } from "@/components/game/run/Offer";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { Dialog } from "@/components/ui/Dialog";
import { at, range } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { CELL_IDS, touches, type CellId } from "@/lib/engine/resonance/ascent/cells";
import { TRIALS_IN_CELL } from "@/lib/engine/resonance/ascent/config";
import { describePrize } from "@/lib/engine/resonance/ascent/log";
import { lawOf, targetOf } from "@/lib/engine/resonance/ascent/trials";
import type { PublicAscent } from "@/lib/engine/resonance/ascent/types";
import { describeLaw } from "@/lib/engine/resonance/trial/text";
import { cellStyle, cellTitle } from "./cell-looks";
import { CellMap } from "./map/CellMap";
import { CellEmblem } from "./pictures";
import type { SceneProps } from "./scene";
import styles from "./scenes.module.css";

const LESSON =
  "Each cell holds two trials, the second under its law: select one whose law your deck can bear.";
const INVITATION = "Select any cell to see its law and its prize.";

/** The map, where the next cell is chosen. */
export function RouteScene({ view, scene, cue, take }: SceneProps): ReactElement {
  // In the order of the scene's options.
  const offered = scene.options.flatMap(({ gains: [gain] }) => (gain?.kind === "travel" ? gain.cell : []));
  const places = offered.map((cell) => CELL_IDS.indexOf(cell));
  const [place, selectPlace] = useSelection(places, places.length === 1 ? at(places, 0) : null);
  const selected = place === null ? null : at(CELL_IDS, place);
  const select = (cell: CellId): void => selectPlace(CELL_IDS.indexOf(cell));
  const option = selected ? offered.indexOf(selected) : -1;
  const journey = cue?.event.type === "entered" ? { cell: cue.event.cell, ms: cue.leadMs } : undefined;

  const detail = selected ? (
    <CellDetail run={view} cell={selected} offered={offered} />
  ) : (
    <RunLesson game="ascent" topic="route" text={LESSON}>
      {INVITATION}
    </RunLesson>
  );
  const actions = take && (
    <Confirm icon={Rotate3d} onConfirm={option < 0 ? null : () => take(option)}>
      {selected && option < 0 ? "Not open" : "Enter"}
    </Confirm>
  );
  const crossed = view.results.length / TRIALS_IN_CELL;
  const title =
    crossed === 0 ? "Choose a way in" : offered.length > 1 ? "Choose the next cell" : "One way on";
  return (
    <RunScene eyebrow={`Cell ${crossed + 1} of ${CELL_IDS.length}`} {...{ title, detail, actions }}>
      <div className={styles.route}>
        <CellMap run={view} onSelect={select} {...{ offered, selected, journey }} />
        <ul aria-label="Ways on" className={styles.ways}>
          {offered.map((cell) => (
            <li key={cell} style={cellStyle(cell)}>
              <button type="button" aria-pressed={cell === selected} onClick={() => select(cell)}>
                <CellEmblem cell={cell} />
                <span>
                  <b className={styles.wayName}>{cellTitle(view, cell)}</b>
                  <CellTerms run={view} cell={cell} step={crossed} />
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </RunScene>
  );
}

interface CellProps {
  run: PublicAscent;
  cell: CellId;
}

/** A cell's law and prize. With its `step`, which is its place on the route from 0, also its targets. */
function CellTerms({ run, cell, step }: CellProps & { step?: number }): ReactElement {
  const law = lawOf(run, cell);
  const targets =
    step !== undefined &&
    range(TRIALS_IN_CELL).map((place) => {
      const trial = step * TRIALS_IN_CELL + place;
      return figure(run.results[trial]?.target ?? targetOf(run, trial, place === 0 ? null : law));
    });
  return (
    <span className={styles.terms}>
      <span className="w-full">
        <Scale aria-hidden className="text-bad" />
        <span className="sr-only">Law: </span>
        <b className="text-ink">{law.name}.</b> {describeLaw(law)}{" "}
      </span>
      <span>
        <Gift aria-hidden className="text-good" />
        <span className="sr-only">Prize: </span>
        {describePrize(run.config.content.cells[cell].prize)}{" "}
      </span>
      {targets && (
        <span>
          <Target aria-hidden className="text-points" />
          <span className="sr-only">Targets: </span>
          {targets.join(", then ")}
        </span>
      )}
    </span>
  );
}

function CellDetail({ run, cell, offered = [] }: CellProps & { offered?: readonly CellId[] }): ReactElement {
  const here = run.path.at(-1);
  const isOffered = offered.includes(cell);
  const step = isOffered ? Math.floor(run.results.length / TRIALS_IN_CELL) : run.path.indexOf(cell);
  const note =
    isOffered || step < 0
      ? here && !isOffered && !touches(here, cell)
        ? "It lies opposite you, and is the one cell that yours does not touch."
        : run.config.content.cells[cell].flavour
      : cell === here
        ? "You are here."
        : "Crossed.";
  return (
    <div style={cellStyle(cell)}>
      <p>
        <b className="font-display text-[1.15em] text-(--cell)">{cellTitle(run, cell)}</b>{" "}
        <i className="text-muted low:hidden">{note}</i>
      </p>
      <CellTerms run={run} cell={cell} step={step < 0 ? undefined : step} />
    </div>
  );
}

/** The map, to look at while choosing something else. */
export function MapDialog({ run, onClose }: { run: PublicAscent; onClose: () => void }): ReactElement {
  const [selected, select] = useState<CellId | null>(null);
  return (
    <Dialog title="The eight cells" onClose={onClose}>
      <div className="grid items-center gap-2 short:grid-cols-2">
        <div className="starfield h-[min(28rem,100vw_-_3rem,100dvh_-_12rem)] overflow-clip rounded-xl p-1.5 short:h-[calc(100dvh_-_6.5rem)]">
          <CellMap run={run} selected={selected} onSelect={select} />
        </div>
        <div aria-live="polite" className="min-h-[4lh] text-sm low:text-xs">
          {selected ? <CellDetail run={run} cell={selected} /> : INVITATION}
        </div>
      </div>
    </Dialog>
  );
}
