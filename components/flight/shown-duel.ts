import { create } from "zustand";
import type { SceneProps } from "@/components/combat/arena/scene-props";

/** The duel to show in place of the sector. It passes through a store because the canvas outlives every duel. */
export const useShownDuel = create<{ scene: SceneProps | null }>(() => ({ scene: null }));
