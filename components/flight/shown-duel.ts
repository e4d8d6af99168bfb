import { create } from "zustand";
import type { SceneProps } from "@/components/combat/arena/scene-props";
import type { Scheme } from "@/components/space/kit/finish";
import type { Hostile } from "@/lib/flight/hostiles";

/** The duel to show in place of the sector. It passes through a store because the canvas outlives every duel. */
export const useShownDuel = create<{ scene: SceneProps | null }>(() => ({ scene: null }));

/** A hostile wears the same paint in the sector and in its duel. */
export function schemeOf({ paint }: Hostile): Scheme {
  return { ...paint, glass: paint.glow };
}
