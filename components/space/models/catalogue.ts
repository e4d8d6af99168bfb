import type { ModelId } from "@/lib/visuals/ids";
import type { Scheme } from "../kit/finish";
import { type Blueprint, buildModel, type Model } from "../kit/model";
import { cruiser } from "./cruiser";
import { carrier, fighterDrone, relay, repairDrone, wasp } from "./drones";
import { fighter } from "./fighter";
import { HARDWARE } from "./hardware";
import { breaker, crate, dart, missile, scrap, seeker, shell, torpedo } from "./ordnance";
import { buoy, citadel, collector, mine, mortar, sentry } from "./platforms";
import { racer } from "./racer";
import { stealth } from "./stealth";
import { tank } from "./tank";

const BLUEPRINTS: Record<ModelId, Blueprint> = {
  cruiser,
  fighter,
  stealth,
  tank,
  racer,
  "fighter-drone": fighterDrone,
  "repair-drone": repairDrone,
  carrier,
  sentry,
  collector,
  citadel,
  wasp,
  mine,
  relay,
  buoy,
  mortar,
  ...HARDWARE,
  missile,
  torpedo,
  shell,
  breaker,
  dart,
  seeker,
  scrap,
  crate,
};

const built = new Map<string, Model>();

/** Built on first use and then kept: there are few, and a rematch should not wait for them. */
export function paintedModel(id: ModelId, scheme: Scheme): Model {
  const key = JSON.stringify([id, scheme]);
  const model = built.get(key) ?? buildModel(BLUEPRINTS[id], scheme);
  built.set(key, model);
  return model;
}

export function modelOf(id: ModelId, rival = false): Model {
  const { scheme, rivalScheme = scheme } = BLUEPRINTS[id];
  return paintedModel(id, rival ? rivalScheme : scheme);
}
