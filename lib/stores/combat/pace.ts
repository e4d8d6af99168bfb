import type { CombatEvent } from "@/lib/engine/combat/types";
import type { WeaponId } from "@/lib/visuals/ids";
import { type Plan, planOf, roundGapMs } from "@/lib/visuals/plan";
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
  dart: 520,
  seeker: 1000,
  scrap: 620,
  needles: 380,
  slug: 480,
  salvo: 620,
  bombard: 1050,
  prow: 750,
  scuttle: 800,
  sting: 420,
  mine: 700,
  kindle: 600,
  flashover: 800,
  prominence: 480,
  sunbeam: 640,
  shards: 850,
  crescendo: 850,
  chain: 340,
  loop: 700,
  glitch: 700,
  lens: 440,
  toll: 380,
  overload: 950,
  weave: 700,
  blackout: 950,
  spawn: 900,
  barb: 400,
  eater: 1200,
};

/** What a trigger does lands sooner and is not waited for: its smoke clears during the next event. */
const TRIGGERED = { auraLeadShare: 0.6, holdMs: 180 };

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
    case "signal":
      return plan.seat === plan.target ? { leadMs: 60, holdMs: 100 } : { leadMs: 240, holdMs: 380 };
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
    case "install":
      return 550;
    case "deployment-end":
    case "system-end":
      return event.reason === "spent" ? 60 : 250;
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
  const { leadMs, holdMs } = plan ? paceOfPlan(plan) : { leadMs: 0, holdMs: pauseMs(event) };
  const isTriggered = "cause" in event && event.cause?.triggered;
  // Junk often comes in twos, and there is no blast to watch.
  if (event.type === "jam") return { leadMs, holdMs: TRIGGERED.holdMs };
  if (!isTriggered || (plan?.kind === "volley" && plan.explodes)) return { leadMs, holdMs };
  return {
    leadMs: plan?.kind === "glow" ? leadMs * TRIGGERED.auraLeadShare : leadMs,
    holdMs: Math.min(holdMs, TRIGGERED.holdMs),
  };
}
