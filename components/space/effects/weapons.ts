import type { WeaponId } from "@/lib/visuals/ids";
import type { Weapon } from "../space-scene";
import { lance, maw, tendrils, voidBeam } from "./alien";
import { beam, ion, pulse, wave } from "./beams";
import { barb, eater, spawn } from "./creatures";
import { blackout, chain, crescendo, glitch, lens, loop, overload, shards, toll, weave } from "./energy";
import { flashover, kindle, prominence, sunbeam } from "./fire";
import { bombard, dart, needles, salvo, scrap, seeker, slug } from "./kinetic";
import { bolt, drill, flak, missile, nova, rail, ram, shell, spores, torpedo, tracer } from "./projectiles";
import { mine, prow, scuttle, sting } from "./rams";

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
  dart,
  seeker,
  scrap,
  needles,
  slug,
  salvo,
  bombard,
  prow,
  scuttle,
  sting,
  mine,
  kindle,
  flashover,
  prominence,
  sunbeam,
  shards,
  crescendo,
  chain,
  loop,
  glitch,
  lens,
  toll,
  overload,
  weave,
  blackout,
  spawn,
  barb,
  eater,
};
