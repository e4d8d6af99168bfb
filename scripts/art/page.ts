import { cardPicture } from "@/components/space/pictures";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { visualOf } from "@/lib/visuals/plan";
import { ALIEN_ART } from "./cards/first-set/alien";
import { ATTACK_ART } from "./cards/first-set/attack";
import { DEFENSE_ART } from "./cards/first-set/defense";
import { DEPLOYMENT_ART } from "./cards/first-set/deployment";
import { TACTICAL_ART } from "./cards/first-set/tactical";
import { BACKFIRE_ART } from "./cards/second-set/backfire";
import { BARRIER_ART } from "./cards/second-set/barrier";
import { BURN_ART } from "./cards/second-set/burn";
import { DRONE_ART } from "./cards/second-set/drones";
import { ENERGY_ART } from "./cards/second-set/energy";
import { JETTISON_ART } from "./cards/second-set/jettison";
import { LOW_HULL_ART } from "./cards/second-set/low-hull";
import { MANY_HITS_ART } from "./cards/second-set/many-hits";
import { TRAP_ART } from "./cards/second-set/traps";
import { HERO, PORTRAITS, SKIES } from "./scenery";
import { SECTOR_SKIES } from "./sector-skies";
import { EFFECTS } from "./effects";
import { type Picture, type Still, Studio } from "./studio";

declare global {
  interface Window {
    art: { paths: string[]; render(path: string): { png: string; width: number; height: number } };
  }
}

const CARD_ART: Record<CardId, Still> = {
  ...ATTACK_ART,
  ...DEFENSE_ART,
  ...TACTICAL_ART,
  ...DEPLOYMENT_ART,
  ...ALIEN_ART,
  ...BACKFIRE_ART,
  ...BARRIER_ART,
  ...BURN_ART,
  ...DRONE_ART,
  ...ENERGY_ART,
  ...JETTISON_ART,
  ...LOW_HULL_ART,
  ...MANY_HITS_ART,
  ...TRAP_ART,
};

const CARDS = CARD_IDS.map((card): Picture => ({
  // A backcloth brings its own colour.
  backlit: !("cloth" in CARD_ART[card]),
  fov: 45,
  lens: {},
  ...CARD_ART[card],
  path: cardPicture(card),
  width: 512,
  height: 512,
  oversample: 2,
  color: visualOf(card).color,
}));
const PICTURES = new Map(
  [...SKIES, ...PORTRAITS, HERO, ...CARDS, ...EFFECTS].map((picture) => [picture.path, picture]),
);
const studio = new Studio();

window.art = {
  paths: [...PICTURES.keys(), ...SECTOR_SKIES.keys()],
  render(path) {
    const sky = SECTOR_SKIES.get(path);
    if (sky) return sky();
    const picture = PICTURES.get(path);
    if (!picture) throw new Error(`No picture is made for ${path}`);
    return { png: studio.render(picture), width: picture.width, height: picture.height };
  },
};
