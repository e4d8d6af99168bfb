import type { ModelId } from "@/lib/visuals/ids";
import type { Scheme } from "../kit/finish";
import { type Blueprint, buildModel, type Model } from "../kit/model";
import { cruiser } from "./cruiser";
import { carrier, fighterDrone, repairDrone } from "./drones";
import { fighter } from "./fighter";
import { breaker, missile, shell, torpedo } from "./ordnance";
import { citadel, collector, sentry } from "./platforms";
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
  missile,
  torpedo,
  shell,
  breaker,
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
