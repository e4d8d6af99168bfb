import clsx from "clsx";
import { memo, type ReactElement } from "react";
import { Term, Tip } from "@/components/ui/Tip";
import { sumBy } from "@/lib/engine/core/list";
import { sameJson } from "@/lib/engine/core/same-json";
import type { CardId } from "@/lib/engine/resonance/cards";
import { explainScore, type Reason } from "@/lib/engine/resonance/explain";
import type { Faction } from "@/lib/engine/resonance/factions";
import type { Scoring } from "@/lib/engine/resonance/scoring";

interface Line {
  label: string;
  points: number;
  rule?: string;
  reasons?: Reason[];
}

interface ScoreBreakdownProps {
  cards: readonly CardId[];
  faction: Faction;
  scoring?: Scoring;
  /** Further lines that count towards the total, such as an ability's points. */
  extras?: readonly Line[];
  /** One strip of the parts alone, with the reasons in tooltips. */
  compact?: boolean;
  /** While the score is counted, what each part of the strip has reached. */
  soFar?: (label: string) => number;
  className?: string;
}

/** A formation's score, part by part, with what earned each. */
export function ScoreBreakdown(props: ScoreBreakdownProps): ReactElement {
  const { cards, faction, scoring, extras = [], compact = false, soFar, className } = props;
  const lines: Line[] = [...explainScore(cards, faction, scoring), ...extras];
  return (
    <div role="group" aria-label="Score by part" className={className}>
      {compact ? (
        <Strip lines={lines.map((line) => ({ ...line, points: soFar?.(line.label) ?? line.points }))} />
      ) : (
        <Ledger lines={lines} />
      )}
    </div>
  );
}

function Ledger({ lines }: { lines: Line[] }): ReactElement {
  return (
    <table className="w-full text-sm">
      <tbody>
        {lines.map(({ label, points, rule, reasons = [] }) => (
          <tr
            key={label}
            className={clsx("border-b border-white/6 align-baseline", points === 0 && "text-faint")}
          >
            <th
              scope="row"
              className="w-0 py-1.5 pr-3 text-left font-display font-semibold whitespace-nowrap"
            >
              {rule ? <Term meaning={rule}>{label}</Term> : label}
            </th>
            <td className="py-1.5 text-[0.8rem] text-muted">
              <Reasons reasons={reasons} />
            </td>
            <td className="w-0 pl-3 text-right font-display text-base font-bold">{points}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr className="align-baseline font-display font-bold">
          <th scope="row" className="pt-2 text-left text-base">
            Total
          </th>
          <td colSpan={2} className="pt-2 text-right text-3xl text-accent">
            {sumBy(lines, (line) => line.points)}
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

/** The parts of an ordinary score. */
const USUAL_PARTS = 6;

function Strip({ lines }: { lines: Line[] }): ReactElement {
  return (
    <div className="flex gap-0.5 font-display" data-crowded={lines.length > USUAL_PARTS}>
      {lines.map((line) => (
        <Part key={line.label} {...line} />
      ))}
    </div>
  );
}

const Part = memo(function Part({ label, points, rule, reasons = [] }: Line): ReactElement {
  return (
    <Tip
      openOnTap
      content={
        <>
          <Reasons reasons={reasons} />
          <p className="text-muted">{rule ?? `${label}: ${points}`}</p>
        </>
      }
    >
      <button
        type="button"
        className={clsx(
          "flex min-h-10 min-w-6 flex-auto cursor-help! flex-col items-center justify-center rounded-lg px-0.5 leading-tight",
          points === 0 ? "text-faint" : "bg-(--active,white)/15",
        )}
        data-earns={points !== 0}
      >
        <span
          className={clsx("max-w-full truncate text-[0.65rem] font-semibold", points !== 0 && "text-muted")}
        >
          {label}
        </span>{" "}
        <span className="font-bold">{points}</span>
      </button>
    </Tip>
  );
}, sameJson);

function Reasons({ reasons }: { reasons: Reason[] }): ReactElement | null {
  if (reasons.length === 0) return null;
  return (
    <ul className="flex flex-wrap gap-x-3">
      {reasons.map(({ text, points }, index) => (
        <li key={index}>
          {text}
          {reasons.length > 1 && <span className="text-ink">&nbsp;+{points}</span>}
        </li>
      ))}
    </ul>
  );
}
