import clsx from "clsx";
import { Bot, Crosshair, Layers, Lock, Shield } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Portrait } from "@/components/game/rivals/Portrait";
import { Speech, type Mood } from "@/components/game/rivals/Speech";
import { CardFace } from "@/components/resonance/CardFace";
import { Emblem, factionStyle } from "@/components/resonance/Emblem";
import { CountUp } from "@/components/ui/CountUp";
import { Meter } from "@/components/ui/Meter";
import type { Seat } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { accept } from "@/lib/engine/core/result";
import { capitalised, counted, signed } from "@/lib/engine/core/words";
import { isTargeted, targetRefusal } from "@/lib/engine/resonance/ability-options";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { exitOf } from "@/lib/engine/resonance/log";
import { pileOf } from "@/lib/engine/resonance/table";
import type { ResonanceView } from "@/lib/engine/resonance/types";
import { aimAt } from "@/lib/stores/resonance/draft";
import { useTable } from "../table-model";
import { SeatDetails } from "./SeatDetails";
import styles from "./seats.module.css";
import { useRival } from "./use-rival";

/** The share of the race that a rival must trail by to remark on it. */
const GALLING_GAP = 0.15;

function moodOf({ seats, round, options, outcome }: ResonanceView, seat: Seat): Mood {
  if (outcome) return null;
  if (round <= 1) return "enters";
  const gap = Math.max(...seats.map(({ score }) => score)) - at(seats, seat).score;
  return gap >= GALLING_GAP * options.target ? "rages" : null;
}

/** A seat's place in the race. Pressing it aims the armed ability, or else opens what is known of the seat. */
export function SeatPlate({ seat }: { seat: Seat }): ReactElement {
  const { view, prompt, cue, log, players, near, draft, forecast, attempt } = useTable();
  const [open, setOpen] = useState(false);
  const { faction, score, handSize, known, shielded, locked, conceded } = at(view.seats, seat);
  const { name, skill, rank, character } = at(players, seat);
  const rival = useRival(character);
  const far = seat !== near;
  const aimed = prompt && far && draft.ability && isTargeted(draft.ability.id) ? draft.ability : null;
  const change = forecast ? at(forecast.changes, seat) : 0;
  const event = cue?.event;
  const landed =
    (event?.type === "formation-scored" || event?.type === "score-changed") &&
    event.seat === seat &&
    event.score === score
      ? event
      : null;

  const refusal = aimed && targetRefusal(view, aimed.id, seat);
  const press = (): void => {
    if (!aimed) return setOpen(true);
    attempt(refusal ? { ok: false, refusal } : accept(aimAt(draft, seat)));
  };
  const states = [
    shielded && "Unshakeable",
    locked && "a card is locked",
    conceded && exitOf(log, seat).toLowerCase(),
  ];
  const summary = [
    name,
    FACTIONS[faction].name,
    counted(score, "point"),
    `${counted(handSize, "card")} in hand`,
    ...states,
  ];

  return (
    <div className={clsx(styles.seat, far ? styles.far : styles.near)} style={factionStyle(faction)}>
      <button
        type="button"
        aria-label={`${aimed ? "Aim at " : ""}${summary.filter(Boolean).join(", ")}`}
        aria-pressed={aimed && !refusal ? aimed.target === seat : undefined}
        data-active={view.active === seat && !view.outcome}
        data-seat={seat}
        className={clsx(
          "panel",
          styles.plate,
          conceded && "opacity-50",
          landed && landed.change < 0 && styles.struck,
        )}
        onClick={press}
      >
        <span data-anchor={`seat-${seat}`} className={styles.emblem}>
          {rival && <Portrait id={rival.id} className={styles.portrait} />}
          <Emblem faction={faction} className={rival ? styles.badge : "size-full"} />
          {aimed?.target === seat && <Crosshair aria-hidden className={styles.crosshair} />}
        </span>
        <span className={styles.name}>
          <span className="truncate">{name}</span>
          {shielded && <Shield aria-hidden className="text-clubs" />}
          {locked && <Lock aria-hidden className="text-spades" />}
        </span>
        <span className={styles.about}>
          {skill && <Bot aria-hidden />}
          <span className={clsx(styles.kind, !skill && !conceded && styles.lengthy)}>
            {conceded
              ? exitOf(log, seat)
              : rival
                ? `Rung ${rival.rung}`
                : skill
                  ? capitalised(skill)
                  : (rank ?? FACTIONS[faction].name)}
          </span>
          {far && (
            <span className={styles.count}>
              <Layers aria-hidden />
              {handSize}
            </span>
          )}
        </span>
        <span className={styles.score}>
          <CountUp value={score} />
          {change !== 0 && (
            <span className={clsx(styles.forecast, change < 0 ? "text-bad" : "text-good")}>
              {signed(change)}
            </span>
          )}
        </span>
        <span aria-hidden className={styles.race}>
          <Meter
            label={`${name}'s score`}
            value={score}
            projected={score + change}
            max={view.options.target}
            colour="var(--faction)"
            className="h-full"
          />
        </span>
        {far && (
          <span aria-hidden className={styles.holding}>
            <span className={styles.fan}>
              {[...known, ...range(handSize - known.length).map(() => "back" as const)].map((face, index) => (
                <CardFace key={index} card={face} decorative className="animate-pop" />
              ))}
            </span>
            {counted(handSize, "card")}
            {view.format !== "shared" && ` · deck ${pileOf(view, seat).deckSize}`}
          </span>
        )}
      </button>
      {landed && (
        <span
          key={cue?.key}
          aria-hidden
          className={clsx(styles.float, landed.change < 0 ? "text-bad" : "text-good")}
        >
          {signed(landed.change)}
        </span>
      )}
      {/* Under the plate on an upright phone, it would hide the cards just played. */}
      {rival && far && (
        <Speech
          character={rival}
          mood={moodOf(view, seat)}
          className="max-sm:portrait:top-auto max-sm:portrait:bottom-full"
        />
      )}
      {open && <SeatDetails seat={seat} onClose={() => setOpen(false)} />}
    </div>
  );
}
