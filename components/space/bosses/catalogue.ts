import type { BossId, Phase } from "@/lib/visuals/bosses";
import type { Scheme } from "../kit/finish";
import { buildModel, type Model } from "../kit/model";
import { baronRust } from "./baron-rust";
import type { BossDesign } from "./design";
import { forgewright } from "./forgewright";
import { fourthAxis } from "./fourth-axis";
import { harbourmaster } from "./harbourmaster";
import { longHaul } from "./long-haul";
import { motherLode } from "./mother-lode";
import { pyreKing } from "./pyre-king";
import { starEater } from "./star-eater";

export const BOSS_DESIGNS: Record<BossId, BossDesign> = {
  "baron-rust": baronRust,
  harbourmaster,
  "mother-lode": motherLode,
  "long-haul": longHaul,
  "pyre-king": pyreKing,
  forgewright,
  "fourth-axis": fourthAxis,
  "star-eater": starEater,
};

const HEAT: Record<Phase, number> = { 1: 0.4, 2: 2.2 };

const built = new Map<string, Model>();

/** Built on first use and then kept, as the other models are. */
export function bossModel(id: BossId, scheme: Scheme, phase: Phase): Model {
  const key = JSON.stringify([id, scheme, phase]);
  const model =
    built.get(key) ??
    buildModel({
      scheme,
      build: (kit, palette) =>
        BOSS_DESIGNS[id].build(kit, { ...palette, heat: { ...palette.light, emit: HEAT[phase] } }, phase - 1),
    });
  built.set(key, model);
  return model;
}
