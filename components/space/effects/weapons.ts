import type { WeaponId } from "@/lib/visuals/ids";
import type { Weapon } from "../space-scene";
import { lance, maw, tendrils, voidBeam } from "./alien";
import { beam, ion, pulse, wave } from "./beams";
import { bolt, drill, flak, missile, nova, rail, ram, shell, spores, torpedo, tracer } from "./projectiles";

export const WEAPONS: Record<WeaponId, Weapon> = {
  bolt,
  tracer,
  flak,
  missile,
  shell,
  drill,
  torpedo,
  nova,
  ram,
  spores,
  rail,
  pulse,
  beam,
  ion,
  wave,
  void: voidBeam,
  maw,
  tendrils,
  lance,
};
