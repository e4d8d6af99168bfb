import type { CombatEvent } from "@/lib/engine/combat/types";
import type { WeaponId } from "@/lib/visuals/ids";
import { type Plan, planOf, type Volley } from "@/lib/visuals/plan";
import type { Pace } from "../playback";

/** From the trigger to the impact of one round. */
export const FLIGHT_MS: Record<WeaponId, number> = {
  bolt: 520,
  tracer: 340,
  flak: 400,
  missile: 1050,
  shell: 800,
  drill: 750,
  torpedo: 850,
  nova: 1150,
  ram: 700,
  spores: 900,
  rail: 520,
  pulse: 320,
  beam: 750,
  ion: 600,
  wave: 750,
  void: 900,
  maw: 1000,
  tendrils: 750,
  lance: 1000,
};

const ROUND_GAP_MS = 110;
const LONGEST_STREAM_MS = 600;

/** Between one round of a volley and the next. */
export function roundGapMs({ rounds, together }: Volley): number {
  return together ? 0 : Math.min(ROUND_GAP_MS, LONGEST_STREAM_MS / rounds);
}

export function paceOfPlan(plan: Plan): Pace {
  switch (plan.kind) {
    case "volley": {
      const leadMs = FLIGHT_MS[plan.weapon];
      return { leadMs, holdMs: Math.max(leadMs * 0.7, 380 + roundGapMs(plan) * (plan.rounds - 1)) };
    }
    case "glow":
      return plan.featured ? { leadMs: 380, holdMs: 720 } : { leadMs: 200, holdMs: 320 };
    case "backfire":
      return { leadMs: 600, holdMs: 800 };
  }
}

function pauseMs(event: CombatEvent): number {
  switch (event.type) {
    case "coin-flip":
      return 1800;
    case "game-over":
      return event.outcome.reason === "played" ? 1700 : 300;
    case "turn-start":
    case "deploy":
      return 650;
    case "play":
      return 600;
    case "deployment-end":
      return event.reason === "shot-down" ? 550 : 250;
    case "discard":
      return event.reason === "played" ? 100 : 450;
    case "draw":
    case "reshuffle":
    case "queue":
      return 220;
    case "energy":
      return 120;
    default:
      return 0;
  }
}

/** How long an event takes at normal speed. */
export function combatPace(event: CombatEvent): Pace {
  const plan = planOf(event);
  return plan ? paceOfPlan(plan) : { leadMs: 0, holdMs: pauseMs(event) };
}
