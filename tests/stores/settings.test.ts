// @vitest-environment jsdom
import { expect, it, vi } from "vitest";
import { setMasterVolume } from "@/lib/audio/synth";
import { DEFAULT_SETTINGS } from "@/lib/storage/settings";
import { changeSettings } from "@/lib/stores/settings";

vi.mock("@/lib/audio/synth");

it("has sound for a player who has never opened the settings, until they mute it", () => {
  expect(setMasterVolume).toHaveBeenLastCalledWith(DEFAULT_SETTINGS.volume);
  changeSettings({ muted: true });
  expect(setMasterVolume).toHaveBeenLastCalledWith(0);
});
