import type { StatusId } from "./effects";
import { TUNING, type Tuning } from "./tuning";

export type KeywordId =
  | StatusId
  | "pierce"
  | "sure"
  | "deploy"
  | "shoot-down"
  | "strip"
  | "backfire"
  | "jettison"
  | "install"
  | "sabotage"
  | "spare-energy"
  | "recoil";

export interface Keyword {
  id: KeywordId;
  name: string;
  text: string;
}

export const KEYWORD_NAMES: Record<KeywordId, string> = {
  barrier: "Barrier",
  armour: "Armour",
  evasion: "Evasion",
  reflect: "Reflect",
  focus: "Focus",
  nextEnergy: "Energy next turn",
  stable: "Stable",
  burn: "Burn",
  pierce: "Piercing",
  sure: "Sure hit",
  deploy: "Deploy",
  "shoot-down": "Shoot down",
  strip: "Defenses",
  backfire: "Backfire",
  jettison: "Jettison",
  install: "Install",
  sabotage: "Sabotage",
  "spare-energy": "Spare energy",
  recoil: "Recoil",
};

const UNTIL = "Ends when its owner's next turn starts.";

const KEYWORD_TEXTS: Record<KeywordId, (tuning: Tuning) => string> = {
  barrier: () => `Absorbs this much damage before the shield does. ${UNTIL}`,
  armour: () => `Cuts every hit by this much. ${UNTIL}`,
  evasion: () => `Dodges this many hits from cards, but no shots from deployments or systems. ${UNTIL}`,
  reflect: () => `Deals this much damage back for each enemy card that lands a hit. ${UNTIL}`,
  focus: () => "Adds this much to each later hit this turn, those of deployments and systems included.",
  nextEnergy: () => "Changes the energy of this ship's next turn. A turn always brings at least 1.",
  stable: () => "This many of your next Alien cards cannot backfire. Lasts until it is used.",
  burn: ({ burnDamage }) =>
    `The ship loses ${burnDamage} hull at the end of each of its turns, for this many turns. More Burn lasts longer.`,
  pierce: () => "Skips the shield and strikes the hull. Evasion, Armour and Barrier still stop it.",
  sure: () => "Cannot be dodged, and uses up no Evasion.",
  deploy: ({ maxDeployments }) =>
    `Stays beside your ship and acts after your cards each turn, starting with this one. With ${maxDeployments} out, a new one replaces the oldest.`,
  "shoot-down": () => "Destroys the enemy deployment with the most turns left.",
  strip: () => "Barrier, Armour, Evasion and Reflect. The shield is not one of them.",
  backfire: () =>
    "This often, an Alien card does nothing except damage your own shield and hull, which can lose the duel.",
  jettison: () => "Discard any cards from your hand for free as you end your turn, to make room for draws.",
  install: ({ maxSystems }) =>
    `Becomes a system on your ship for the rest of the duel. With ${maxSystems} installed, a new one replaces the oldest.`,
  sabotage: () => "Destroys the enemy's newest system.",
  "spare-energy": () => "The energy that is left once your whole queue is paid for.",
  recoil: () => "You lose this much hull, whatever your defenses, but never your last point.",
};

export const KEYWORD_IDS = Object.keys(KEYWORD_NAMES) as readonly KeywordId[];

export function describeKeyword(id: KeywordId, tuning: Tuning = TUNING): Keyword {
  return { id, name: KEYWORD_NAMES[id], text: KEYWORD_TEXTS[id](tuning) };
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}
