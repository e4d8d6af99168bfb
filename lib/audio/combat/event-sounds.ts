import type { StatusId } from "@/lib/engine/combat/effects";
import type { Cause, CombatEvent, CombatView, ShipEvent } from "@/lib/engine/combat/types";
import { escortOf, hardwareOf, planOf } from "@/lib/visuals/plan";
import { SOUNDS } from "../common-sounds";
import type { Sound } from "../synth";
import { AURA_SOUNDS, CALLS } from "./signatures";
import { blast, clang, delayed, notes, panned, repeated, sweep, swell } from "./voices";
import { DODGE, firing, landing, striking } from "./weapons";

/** The near ship is drawn on the left, and is heard there. */
const NEAR_PAN = -0.35;

const FLAMES: Sound = [
  swell("noise", 700, 1900, 0.4, 0.2),
  ...repeated([sweep("noise", 7000, 3000, 0.03, 0.14)], 5, 0.07),
];
const POWER_DOWN: Sound = [sweep("sawtooth", 620, 60, 0.5, 0.11), sweep("sine", 310, 40, 0.5, 0.16)];

const STATUS_SOUNDS: Record<StatusId, Sound> = {
  barrier: [swell("sine", 196, 392, 0.5, 0.22), swell("triangle", 294, 588, 0.5, 0.14)],
  armour: [...clang(190, 0.26), ...delayed(clang(250, 0.22), 0.11)],
  evasion: DODGE,
  reflect: notes("sine", [1568, 2093, 1568], 0.06, 0.1),
  focus: [
    ...repeated([sweep("square", 1320, 1320, 0.05, 0.05)], 2, 0.1),
    ...delayed([sweep("square", 1760, 1760, 0.2, 0.05)], 0.2),
  ],
  nextEnergy: [swell("sawtooth", 70, 280, 0.6, 0.12), swell("noise", 300, 3200, 0.6, 0.2)],
  stable: notes("sine", [220, 330], 0.1, 0.14),
  burn: FLAMES,
};

/** The call of the escort or system that acts. */
function callOf({ deployment, system }: Cause): Sound {
  if (system) return CALLS[hardwareOf(system.card)];
  return deployment ? CALLS[escortOf(deployment.card)] : SOUNDS.pick;
}

function launch(event: ShipEvent): Sound | null {
  switch (event.type) {
    case "coin-flip":
      return [
        ...clang(1900, 0.14),
        ...delayed(repeated([sweep("sine", 2500, 2400, 0.06, 0.04)], 8, 0.1), 0.1),
      ];
    case "play":
      return [...SOUNDS.deal, ...delayed([sweep("sine", 190, 90, 0.12, 0.22)], 0.08)];
    case "backfire":
      return repeated([sweep("square", 880, 620, 0.13, 0.08)], 3, 0.15);
    case "reflect":
      return [sweep("triangle", 500, 2400, 0.2, 0.16)];
    case "deploy":
      return [swell("noise", 400, 2400, 0.35, 0.16), swell("triangle", 160, 480, 0.35, 0.14)];
    case "trigger":
      return callOf(event.cause);
    case "recoil":
      return [swell("sawtooth", 95, 62, 0.3, 0.14)];
    default:
      return null;
  }
}

function impact(event: ShipEvent, view: CombatView): Sound {
  switch (event.type) {
    case "coin-flip":
      return clang(1250, 0.2);
    case "turn-start":
      return event.seat === view.viewer ? SOUNDS.yourTurn : notes("triangle", [294, 220], 0.09, 0.18);
    case "reshuffle":
      return repeated(SOUNDS.deal, 6, 0.05);
    case "draw":
      return event.count > 0 ? repeated(SOUNDS.deal, event.count, 0.08) : SOUNDS.putBack;
    case "energy":
      return notes("sine", [523, 659, 784, 1047, 1319, 1568].slice(0, event.amount), 0.045, 0.08);
    case "queue":
      return [sweep("triangle", 330, 660, 0.12, 0.12)];
    case "play":
    case "trigger":
      return [];
    case "attack":
      return [...(event.hits.some(({ dodged }) => dodged) ? DODGE : []), ...striking(event.damage)];
    case "backfire":
      return [...blast(0.7), ...POWER_DOWN];
    case "recoil":
      return [...clang(130, 0.24), sweep("noise", 6000, 1500, 0.45, 0.16)];
    case "spend":
      return [sweep("sine", 740, 185, 0.3, 0.14), sweep("noise", 3000, 300, 0.3, 0.1)];
    case "install":
      return [
        swell("sawtooth", 260, 130, 0.25, 0.06),
        ...delayed(clang(165, 0.24), 0.25),
        ...delayed(CALLS[hardwareOf(event.system.card)], 0.36),
      ];
    case "system-end":
      return event.reason === "sabotaged"
        ? [...blast(0.2), ...POWER_DOWN]
        : [swell("sawtooth", 130, 260, 0.3, 0.07), ...clang(220, 0.14)];
    case "reflect":
      return striking(event.damage);
    case "burn":
      return [...FLAMES, ...blast(0)];
    case "status":
      return event.amount < 0 ? POWER_DOWN : STATUS_SOUNDS[event.status];
    case "cleared":
      return [sweep("noise", 9000, 600, 0.3, 0.16), sweep("square", 1400, 200, 0.25, 0.05)];
    case "repair":
      return notes("sine", event.part === "hull" ? [392, 494, 587, 784] : [587, 740, 880, 1175], 0.07, 0.14);
    case "deploy":
      return CALLS[escortOf(event.deployment.card)];
    case "deployment-end":
      return event.reason === "shot-down" ? blast(0.25) : [sweep("triangle", 700, 180, 0.3, 0.12)];
    case "discard":
      return event.reason === "played" ? SOUNDS.deal : [...SOUNDS.deal, sweep("noise", 2400, 200, 0.4, 0.2)];
    case "jam":
      return repeated(
        [sweep("square", 140, 110, 0.06, 0.1), sweep("noise", 3000, 1200, 0.05, 0.14)],
        3,
        0.08,
      );
    case "intent":
      return notes("triangle", [233, 247], 0.08, 0.12);
    case "turn-end":
      return [sweep("sine", 260, 180, 0.1, 0.08)];
  }
}

/** What an event sounds like as it starts, and as it lands. */
export function combatSound(event: CombatEvent, moment: "launch" | "impact", view: CombatView): Sound | null {
  const from = (seat: number, sound: Sound): Sound =>
    panned(sound, seat === (view.viewer ?? 0) ? NEAR_PAN : -NEAR_PAN);
  if (event.type === "game-over") {
    const { winner, reason } = event.outcome;
    if (moment === "launch") return null;
    return winner !== null && reason === "played" ? [...blast(0.5), ...delayed(blast(1), 0.25)] : POWER_DOWN;
  }
  const plan = planOf(event);
  const volley = plan?.kind === "volley" && event.type !== "reflect" ? plan : null;
  const aura = plan?.kind === "glow" && plan.featured ? AURA_SOUNDS[plan.aura] : undefined;
  // An aura's own sound runs through its impact, in place of the plain one.
  if (aura) return moment === "launch" ? from(event.target, aura) : null;
  if (moment === "impact")
    return from(event.target, [...impact(event, view), ...(volley ? landing(volley) : [])]);
  const sound = volley ? firing(volley) : launch(event);
  return sound && from(event.seat, sound);
}
