import { create } from "zustand";
import { setMasterVolume } from "@/lib/audio/synth";
import {
  DEFAULT_SETTINGS,
  readSettings,
  watchSettings,
  writeSettings,
  type Settings,
} from "@/lib/storage/settings";
import { useMedia } from "./media";

export type { Settings };

/** Starts at the defaults, which is what a prerendered page hydrates against. */
export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

function applyVolume({ volume, muted }: Settings): void {
  setMasterVolume(muted ? 0 : volume);
}

// A player with no saved settings keeps the defaults, which is no change for a subscriber to hear of.
applyVolume(DEFAULT_SETTINGS);
useSettings.subscribe(applyVolume);

function reloadSettings(): void {
  useSettings.setState(readSettings());
}

if (typeof window !== "undefined") {
  reloadSettings();
  watchSettings(reloadSettings);
}

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  writeSettings(useSettings.getState());
}

const TIME_SCALES: Record<Settings["speed"], number> = { normal: 1, fast: 0.5, instant: 0 };

/** What to multiply an animation's length by. */
export function timeScaleOf({ speed }: Pick<Settings, "speed">): number {
  return TIME_SCALES[speed];
}

export function useReducedMotion(): boolean {
  const motion = useSettings((settings) => settings.motion);
  const system = useMedia("(prefers-reduced-motion: reduce)");
  return motion === "system" ? system : motion === "reduced";
}

/** What to multiply the times of a movement by: 0 shows its end at once. */
export function useMotionScale(): number {
  const scale = useSettings(timeScaleOf);
  return useReducedMotion() ? 0 : scale;
}
