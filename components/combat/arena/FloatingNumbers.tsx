"use client";

import clsx from "clsx";
import { type ReactElement, useEffect, useState } from "react";
import { KEYWORD_NAMES } from "@/lib/engine/combat/glossary";
import { cardOf } from "@/lib/engine/combat/cards";
import type { CombatEvent, Damage, EventOf } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { bowOf, percent } from "./layout";
import styles from "./numbers.module.css";
import type { SceneProps } from "./scene-props";

type Tone = "hull" | "shield" | "good" | "plain";

/** A number that floats up from a ship, with a word so that colour is never the only sign. */
interface Figure {
  amount: string;
  label: string;
  tone: Tone;
}

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function losses({ hull, shield, barrier, armour }: Damage): Figure[] {
  const figures: (Figure | false)[] = [
    hull > 0 && { amount: signed(-hull), label: "Hull", tone: "hull" },
    shield > 0 && { amount: signed(-shield), label: "Shield", tone: "shield" },
    barrier + armour > 0 && { amount: `${barrier + armour}`, label: "Blocked", tone: "plain" },
  ];
  return figures.filter((figure) => figure !== false);
}

const SPENT_NAMES: Record<EventOf<"spend">["what"], string> = {
  barrier: KEYWORD_NAMES.barrier,
  "foe-burn": KEYWORD_NAMES.burn,
  "spare-energy": "Energy",
};

/** What floats up from an event's target at its impact, the most important first. */
export function figuresOf(event: CombatEvent): Figure[] {
  switch (event.type) {
    case "attack": {
      const dodged = event.hits.filter((hit) => hit.dodged).length;
      const dodges: Figure = { amount: dodged > 1 ? `${dodged}×` : "", label: "Dodged", tone: "plain" };
      return dodged > 0 ? [...losses(event.damage), dodges] : losses(event.damage);
    }
    case "backfire":
      return [{ amount: "", label: "Backfire", tone: "hull" }, ...losses(event.damage)];
    case "recoil":
      return event.damage.hull > 0
        ? [{ amount: signed(-event.damage.hull), label: "Recoil", tone: "hull" }]
        : [];
    case "spend":
      return [{ amount: signed(-event.amount), label: SPENT_NAMES[event.what], tone: "plain" }];
    case "reflect":
    case "burn":
      return losses(event.damage);
    case "repair":
      return event.amount > 0 ? [{ amount: signed(event.amount), label: event.part, tone: "good" }] : [];
    case "jam":
      return [{ amount: signed(1), label: cardOf(event.card).name, tone: "hull" }];
    case "status": {
      const tone = event.target === event.seat ? "shield" : "hull";
      return [{ amount: signed(event.amount), label: KEYWORD_NAMES[event.status], tone }];
    }
    default:
      return [];
  }
}

const SHOWN_MS = 1300;
const MOST_SHOWN = 3;
/** Numbers that follow one another take turns among these places, in ems across and down. */
const LANES = ["0 0", "1.3em 1.2em", "-1.3em 0.6em"];

const TONES: Record<Tone, string> = {
  hull: "text-hull",
  shield: "text-shield",
  good: "text-good",
  plain: "text-ink",
};

interface Floater {
  key: number;
  order: number;
  target: Seat;
  figures: Figure[];
}

/** The shown view changes at a cue's impact. Numbers start from that same change, so they appear as the bars move. */
export function FloatingNumbers({ view, cue, layout, nearSeat, reducedMotion }: SceneProps): ReactElement {
  const [seen, setSeen] = useState({ view, cue });
  const [floaters, setFloaters] = useState<Floater[]>([]);
  if (seen.view !== view || seen.cue !== cue) {
    setSeen({ view, cue });
    const event = seen.cue === cue ? cue?.event : undefined;
    const figures = event ? figuresOf(event) : [];
    const last = floaters.at(-1);
    if (cue && event && "target" in event && figures.length > 0 && last?.key !== cue.key) {
      const floater = { key: cue.key, order: last ? last.order + 1 : 0, target: event.target, figures };
      setFloaters([...floaters, floater].slice(-MOST_SHOWN));
    }
  }

  useEffect(() => {
    if (floaters.length === 0) return;
    const timer = setTimeout(() => setFloaters([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [floaters]);

  return (
    <>
      {(reducedMotion ? floaters.slice(-1) : floaters).map(({ key, order, target, figures }) => {
        const { x, y } = bowOf(layout, target, nearSeat);
        const style = {
          left: percent(x),
          top: percent(y),
          translate: LANES[order % LANES.length],
          animationDuration: `${SHOWN_MS}ms`,
        };
        return (
          <div
            key={key}
            data-floater
            className={clsx(styles.floater, !reducedMotion && styles.rising, "font-display")}
            style={style}
          >
            {figures.map(({ amount, label, tone }) => (
              <p key={label} className={TONES[tone]}>
                {amount} <small>{label}</small>
              </p>
            ))}
          </div>
        );
      })}
    </>
  );
}
