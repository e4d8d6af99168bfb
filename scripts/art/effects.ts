import type { Vessel } from "@/components/space/craft/vessel";
import type { Angles } from "@/components/space/framing";
import { EFFECT_ASPECT, EFFECT_MARGIN, effectPicture } from "@/components/space/pictures";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import type { WeaponId } from "@/lib/visuals/ids";
import { visualOf } from "@/lib/visuals/plan";
import type { Spot, StillSet } from "./set";
import type { Picture } from "./studio";

// Each card's weapon and aura at one moment, which the 2D arena lays between its ships.

const WIDTH = 480;
/** One is further off than the other, so that a ring round the line between them is not seen edge on. */
const GUN: Spot = [EFFECT_MARGIN, 0.5, 32];
const TARGET: Spot = [1 - EFFECT_MARGIN, 0.5, 42];
const SIDE_ON: Angles = [29, 118, -8];
/** As large as the 2D arena's ships are, for the distance between them. */
const SHIP_SCALE = 0.76;
const AURA_MOMENT = 0.42;
const IN_FLIGHT = 0.85;

/** The weapons that are at their best at another moment than late in their flight. */
const MOMENTS: Partial<Record<WeaponId, number>> = {
  pulse: 0.7,
  flak: 1.25,
  rail: 1.1,
  beam: 1.15,
  ion: 1.1,
  void: 1.15,
  maw: 1.1,
  tendrils: 1.1,
  lance: 1.1,
  bombard: 1.35,
  scuttle: 0.7,
  sting: 1.05,
  mine: 1.25,
  kindle: 1.2,
  flashover: 1.35,
  prominence: 1.1,
  sunbeam: 1.1,
  shards: 0.75,
  crescendo: 1.1,
  chain: 1,
  loop: 1.15,
  glitch: 1.15,
  lens: 1.05,
  toll: 1.1,
  overload: 1.2,
  weave: 1.05,
  barb: 1.2,
};

/** A ship for an aura to play round. Veiled and broken, it shows no hull, plume or lamp. */
function standIn(set: StillSet, spot: Spot): Vessel {
  const vessel = set.craft("cruiser", spot, SIDE_ON);
  vessel.scale.setScalar(SHIP_SCALE);
  return Object.assign(vessel, { veil: 1, breakUp: 1e-6 });
}

function picture(card: CardId, part: "weapon" | "aura", pose: Picture["pose"]): Picture {
  const size = { width: WIDTH, height: WIDTH / EFFECT_ASPECT, fov: 30, oversample: 2 };
  return {
    path: effectPicture(card, part),
    ...size,
    zone: "haven",
    sky: null,
    color: visualOf(card).color,
    pose,
  };
}

export const EFFECTS = CARD_IDS.flatMap((card) => {
  const { weapon, size, aura } = visualOf(card);
  const shot =
    weapon &&
    picture(card, "weapon", (set) =>
      set.fire(weapon, set.at(...GUN), set.at(...TARGET), MOMENTS[weapon] ?? IN_FLIGHT, size),
    );
  const glow =
    aura &&
    picture(card, "aura", (set) => set.cast(aura.show, standIn(set, GUN), AURA_MOMENT, standIn(set, TARGET)));
  return [shot, glow].filter((made) => made !== undefined);
});
