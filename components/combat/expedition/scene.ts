import type { CardId } from "@/lib/engine/combat/cards";
import { namedCard } from "@/lib/engine/combat/effects";
import type { Module } from "@/lib/engine/combat/expedition/content-schema";
import type {
  ExpeditionEvent,
  ExpeditionTypes,
  ExpeditionView,
  PublicRun,
  RunOption,
  Scene,
} from "@/lib/engine/combat/expedition/types";
import { byId } from "@/lib/engine/run/content";
import type { GameStore } from "@/lib/stores/game-store";
import type { Cue } from "@/lib/stores/playback";

export type Run = GameStore<ExpeditionTypes>;

/** What every scene between fights is given. */
export interface SceneProps<Kind extends Scene["kind"] = Scene["kind"]> {
  view: ExpeditionView;
  scene: Scene & { kind: Kind };
  cue: Cue<ExpeditionEvent> | null;
  /** Null for someone who only watches. */
  choose: ((option: number, card?: CardId) => void) | null;
}

export function cardOffered({ gains: [gain] }: RunOption): CardId | null {
  return gain?.kind === "card" ? namedCard(gain) : null;
}

export function moduleOffered({ config }: PublicRun, { gains: [gain] }: RunOption): Module | null {
  return gain?.kind === "module" ? byId(config.content.modules, gain.module) : null;
}
