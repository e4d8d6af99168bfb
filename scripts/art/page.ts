import { cardPicture } from "@/components/space/pictures";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { visualOf } from "@/lib/visuals/plan";
import { ALIEN_ART } from "./cards/alien";
import { ATTACK_ART } from "./cards/attack";
import { DEFENSE_ART } from "./cards/defense";
import { DEPLOYMENT_ART } from "./cards/deployment";
import { TACTICAL_ART } from "./cards/tactical";
import { HERO, PORTRAITS, SKIES } from "./scenery";
import { SECTOR_SKIES } from "./sector-skies";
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
};

const CARDS = CARD_IDS.map((card): Picture => ({
  backlit: true,
  ...CARD_ART[card],
  path: cardPicture(card),
  width: 512,
  height: 512,
  fov: 45,
  oversample: 2,
  color: visualOf(card).color,
}));
const PICTURES = new Map([...SKIES, ...PORTRAITS, HERO, ...CARDS].map((picture) => [picture.path, picture]));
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
