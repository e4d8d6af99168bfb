import { create } from "zustand";
import type { SectorRoom } from "@/lib/stores/online/sector";

/** The room stays while the HUD that shows it comes and goes. */
export const useSector = create<{ room: SectorRoom | null }>(() => ({ room: null }));
