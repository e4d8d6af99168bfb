import { POSES } from "@/components/combat/arena/duel-scene";
import { schemeOf } from "@/components/combat/arena/scene-props";
import { gate } from "@/components/flight/scene/models/landmarks";
import { STATION_BLUEPRINTS } from "@/components/flight/scene/models/stations";
import { BossVessel } from "@/components/space/bosses/boss-vessel";
import { fieldHit, hullHit } from "@/components/space/effects/blasts";
import { WEAPONS } from "@/components/space/effects/weapons";
import { fitInto, type Angles } from "@/components/space/framing";
import type { Scheme } from "@/components/space/kit/finish";
import { glowColor } from "@/components/space/materials";
import { heading, vec } from "@/components/space/maths";
import {
  HERO_PICTURE,
  hostilePicture,
  shipPicture,
  type ShipSide,
  sitePicture,
  ZONE_IDS,
  type ZoneId,
  zonePicture,
} from "@/components/space/pictures";
import { fovOf, BACKDROP_REACH } from "@/components/space/sky/backdrop";
import { ZONES } from "@/components/space/sky/zones";
import { CONTENT } from "@/lib/engine/combat/expedition/content";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { STATIONS } from "@/lib/flight/sector";
import { type BossId, isBoss, type Phase } from "@/lib/visuals/bosses";
import { ESCORT_IDS, HARDWARE_IDS, type ModelId } from "@/lib/visuals/ids";
import { ahead, type Livery, type Subject } from "./set";
import type { Picture, Sky } from "./studio";

const PLATE_SIZES = { wide: { width: 2240, height: 1260 }, tall: { width: 900, height: 1600 } };

const PLANETS: Record<ZoneId, Record<"wide" | "tall", Sky["planet"]>> = {
  haven: { wide: [0.86, 1.3, 20], tall: [1.15, 1.05, 21] },
  belt: { wide: [0.68, 0.68, 7.5], tall: [0.82, 0.47, 5] },
  ember: { wide: [0.78, 1.02, 15], tall: [1.1, 0.72, 13] },
  rift: { wide: [0.7, 0.74, 9], tall: [0.85, 0.5, 6] },
};
const SKY_LAYOUTS: Record<"wide" | "tall", Sky> = {
  wide: {
    sun: [0.3, 0.2],
    lane: [
      [0.17, 0.24],
      [0.9, 0.56],
    ],
  },
  tall: {
    sun: [0.2, 0.22],
    lane: [
      [0.05, 0.3],
      [1, 0.56],
    ],
  },
};

export const SKIES = ZONE_IDS.flatMap((zone) =>
  (["wide", "tall"] as const).map((shape): Picture => ({
    path: zonePicture(zone, shape),
    ...PLATE_SIZES[shape],
    fov: fovOf(BACKDROP_REACH[shape].y),
    oversample: 1,
    zone,
    sky: { ...SKY_LAYOUTS[shape], planet: PLANETS[zone][shape], rocks: ZONES[zone].rocks },
    pose: () => undefined,
  })),
);

const FRONT: Angles = [27, -40, -3];
const PORTRAIT_AREA = { left: 0.09, top: 0.1, width: 0.82, height: 0.8 };

function onClearGround(path: string, width: number, pose: Picture["pose"]): Picture {
  return { path, width, height: width * 0.75, fov: 22, oversample: 2, zone: "haven", sky: null, pose };
}

function cutOut(path: string, subject: Subject, width: number, side: ShipSide, livery?: Livery): Picture {
  const pose = side === "rear" ? POSES.wide.near : FRONT;
  return onClearGround(path, width, (set) => {
    const vessel = set.craft(subject, [0.5, 0.5, 30], pose, livery);
    fitInto(vessel, vessel.model, set.camera, { rect: PORTRAIT_AREA, depth: 30, pose });
    // Short enough to end inside the picture.
    vessel.thrust = side === "rear" ? 0.42 : 0.7;
  });
}

function portrait(model: ModelId, side: ShipSide, width: number): Picture {
  return cutOut(shipPicture(model, side), model, width, side, side === "rival" ? side : undefined);
}

const BOSS_AREA = { left: 0.1, top: 0.13, width: 0.8, height: 0.76 };

/** Both phases are fitted alike, so that the hull stays put when the picture changes. */
function bossPortrait(id: BossId, scheme: Scheme, phase: Phase): Picture {
  return onClearGround(hostilePicture(id, phase), 800, (set) => {
    const [boss, pose] = [new BossVessel(id, scheme, set.scene.lighting), POSES.wide.far];
    fitInto(boss, boss.model, set.camera, { rect: BOSS_AREA, depth: 30, pose });
    boss.open = phase - 1;
    boss.thrust = 0.7;
    boss.bakeShadow(set.scene.renderer);
    boss.idle(set.pen, set.pen.time);
    set.scene.add(boss);
  });
}

export const PORTRAITS = [
  ...SHIP_IDS.flatMap((ship) =>
    (["front", "rear", "rival"] as const).map((side) => portrait(ship, side, 800)),
  ),
  ...ESCORT_IDS.flatMap((escort) => (["front", "rear"] as const).map((side) => portrait(escort, side, 280))),
  ...HARDWARE_IDS.map((hardware) => portrait(hardware, "front", 200)),
  ...CONTENT.hostiles.flatMap((hostile) => {
    const [{ id, ship }, scheme] = [hostile, schemeOf(hostile)];
    if (!isBoss(id)) return cutOut(hostilePicture(id), ship, 560, "front", scheme);
    return ([1, 2] as const).map((phase) => bossPortrait(id, scheme, phase));
  }),
  ...STATIONS.map(({ id, zone }) => cutOut(sitePicture(zone), STATION_BLUEPRINTS[id], 800, "front")),
  cutOut(sitePicture("gate"), gate, 800, "front"),
];

export const HERO: Picture = {
  path: HERO_PICTURE,
  width: 1600,
  height: 900,
  fov: 34,
  oversample: 1.5,
  zone: "haven",
  color: "#2fa4ff",
  sky: { sun: [0.13, 0.12], planet: [0.95, 1.55, 23], rocks: 130 },
  pose(set) {
    const fighter = set.craft("fighter", [0.32, 0.55, 21.5], [31, 139, -14]);
    const cruiser = set.craft("cruiser", [0.77, 0.29, 36], [23, -42, -3], "rival");
    const drone = set.craft("fighter-drone", [0.57, 0.72, 44], [36, 140, -22]);
    const struck = cruiser.bubble.surfaceTowards(cruiser.pointAt(vec(1, 3, 9)));
    cruiser.bubble.ripple(glowColor("#ff7a30"), struck, 0.3);
    hullHit(set.pen, set.burst(cruiser.pointAt(vec(3, 0.6, -2)), 1.9, 0.25), vec(0, 1, 0));
    fieldHit(set.pen, set.burst(struck, 2.3, 0.22), heading(struck, fighter.position));
    set.fire("bolt", ahead(fighter, 5.6), struck, 0.62, 0.8);
    for (const flight of [0.3, 0.7]) set.fire("tracer", ahead(drone, 3), cruiser.centre(), flight);
    const launch = { from: cruiser.pointAt(vec(-3, 1, 0)), to: set.at(0.3, 0.3, 24), size: 0.95, seed: 1 };
    WEAPONS.missile(set.scene, { ...launch, color: glowColor("#ff7a24"), flight: 0.8 });
  },
};
