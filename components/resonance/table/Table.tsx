import clsx from "clsx";
import { useState, type CSSProperties, type ReactElement, type ReactNode } from "react";
import { GameLog, type LogLine } from "@/components/game/GameLog";
import { PhaseDial } from "@/components/resonance/PhaseDial";
import { Term } from "@/components/ui/Tip";
import { tableTension } from "@/lib/audio/resonance/tension";
import { at, range } from "@/lib/engine/core/list";
import { figure, listed } from "@/lib/engine/core/words";
import type { AbilityId } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import { RESONANCE_TIERS } from "@/lib/engine/resonance/scoring";
import { useMusic } from "@/lib/stores/music";
import { factionStyle } from "../Emblem";
import { CardLayer } from "./cards/CardLayer";
import { Centre, PhaseTrack } from "./centre/Centre";
import { ScorePanel, tallyOf } from "./centre/ScorePanel";
import { Abilities } from "./controls/Abilities";
import { Actions } from "./controls/Actions";
import { instructionOf } from "./controls/instruction";
import { Inspector, Tesseracts } from "./Instruments";
import { Piles } from "./seats/Piles";
import { SeatPlate } from "./seats/SeatPlate";
import { Finale } from "./show/Finale";
import { TableContext, useTable, type TableModel } from "./table-model";
import styles from "./table.module.css";

/** A lesson's card, and what it points at. */
export interface Coaching {
  card: ReactNode;
  cards?: readonly CardId[];
  ability?: AbilityId;
  dial?: boolean;
}

/** What a game with no opponent puts in place of the race's own parts, and beside them. */
interface SoloParts {
  heading: ReactNode;
  /** In place of the seats and the phases. */
  standing: ReactNode;
  readout: ReactNode;
  /** Beside the abilities. */
  move: ReactNode;
  stage: ReactNode;
  /** Takes the place of the stage and its score, which keep their room. */
  cover: ReactNode;
  /** Over the whole table. */
  overlay: ReactNode;
  /** What the inspector adds about a card. */
  cardNote: (card: CardId) => ReactNode;
}

interface TableProps {
  model: TableModel;
  lines: readonly LogLine[];
  menu: ReactNode;
  hint?: ReactNode;
  /** Where a Dual Tesseract match stands. */
  match?: string;
  coaching?: Coaching;
  solo?: SoloParts;
}

const DIAL_MEANING = `Each card points along its phase, and the arrow is their average: their coherence. Reaching ${listed(
  RESONANCE_TIERS.toReversed().map(({ coherence, points }) => `${coherence} pays ${points}`),
)}.`;

const REMARK_COLOURS = { hint: "text-good", refusal: "text-warn", warning: "text-warn" };

export function Table({ model, lines, menu, hint, match, coaching, solo }: TableProps): ReactElement {
  const { view, prompt, near, remark } = model;
  const { target, scoring } = view.options;
  useMusic("table", tableTension(view));
  const tally = tallyOf(model);
  const farSeats = range(view.seats.length - 1).map((step) => (near + step + 1) % view.seats.length);
  const colours = {
    ...factionStyle(at(view.seats, near).faction),
    "--rival": `var(--color-${at(view.seats, view.active === near ? (farSeats[0] ?? near) : view.active).faction})`,
    "--active": `var(--color-${at(view.seats, view.active).faction})`,
  } as CSSProperties;

  return (
    <TableContext value={model}>
      <div data-table className={styles.room} style={colours}>
        <div
          className={styles.table}
          data-coached={coaching !== undefined}
          data-solo={solo !== undefined}
          data-covered={Boolean(solo?.cover)}
        >
          <div data-column className={styles.column}>
            <div className={styles.round}>
              {solo?.heading ?? (
                <>
                  <p className={clsx(view.lastRound && "text-warn")}>
                    {view.lastRound ? "Last round" : `Round ${Math.max(1, view.round)}`}
                  </p>
                  <p>
                    {[match, `Race to ${figure(target)}`, scoring === "geometric" && "Geometric"]
                      .filter(Boolean)
                      .join(" · ")}
                  </p>
                </>
              )}
            </div>
            {coaching && <div className={styles.lesson}>{coaching.card}</div>}
            <Tesseracts cards={tally.cards} onePerSeat={match !== undefined} />
            <Abilities wanted={coaching?.ability ?? null}>{solo?.move}</Abilities>
            {!solo && <SeatPlate key={near} seat={near} />}
          </div>
          <div data-column className={styles.column}>
            {solo?.standing ?? (
              <>
                <div role="group" aria-label="Opponents" className={styles.opponents}>
                  {farSeats.map((seat) => (
                    <SeatPlate key={seat} seat={seat} />
                  ))}
                </div>
                <div className={styles.phases}>
                  <PhaseTrack />
                </div>
              </>
            )}
            <div className={styles.middle}>
              <Centre>{solo?.stage}</Centre>
              <ScorePanel tally={tally} readout={solo?.readout} />
              {solo?.cover && <div className={styles.cover}>{solo.cover}</div>}
            </div>
            <p
              data-remark={remark !== null}
              className={clsx(
                styles.instruction,
                remark ? REMARK_COLOURS[remark.tone] : !prompt && "text-muted",
              )}
            >
              {remark?.text ?? instructionOf(model)}
            </p>
            <p role="status" className="sr-only">
              {prompt &&
                `${remark?.text ?? instructionOf(model)}${tally.total && model.forecast ? ` Scores ${figure(tally.total)}.` : ""}`}
            </p>
            <div data-anchor="hand" className={styles.hand} />
          </div>
          <Cards wanted={coaching?.cards ?? []} note={solo?.cardNote} />
          <div data-column="last" className={styles.column}>
            <Actions hint={hint} />
            <Piles view={view} cue={model.cue} near={near} />
            <GameLog lines={lines} className={clsx("panel", styles.log)} />
            <div className={styles.dial} data-wanted={coaching?.dial}>
              <div>
                <PhaseDial cards={tally.cards} />
              </div>
              <Term meaning={DIAL_MEANING}>Phase dial</Term>
            </div>
            <div className={styles.menu}>{menu}</div>
          </div>
        </div>
        {model.show?.finale && <Finale event={model.show.event} target={target} />}
        {solo?.overlay}
      </div>
    </TableContext>
  );
}

/** The cards, and the one that is pointed at. Pointing redraws nothing else. */
function Cards({ wanted, note }: { wanted: readonly CardId[]; note?: SoloParts["cardNote"] }): ReactElement {
  const { view, prompt, near, show } = useTable();
  const [pointedAt, setPointedAt] = useState<CardId | null>(null);
  const inSight = [...at(view.seats, near).known, ...view.formation, ...(prompt?.from ?? [])];
  return (
    <>
      <CardLayer wanted={wanted} onInspect={setPointedAt} />
      {pointedAt && !show && inSight.includes(pointedAt) && (
        <Inspector key={pointedAt} card={pointedAt}>
          {note?.(pointedAt)}
        </Inspector>
      )}
    </>
  );
}
