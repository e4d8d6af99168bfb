// @vitest-environment jsdom
import { expect, it, vi } from "vitest";
import { setMasterVolume } from "@/lib/audio/synth";
import { unseal } from "@/lib/storage/format";
import { DEFAULT_SETTINGS, settingsFormat } from "@/lib/storage/settings";
import { changeSettings } from "@/lib/stores/settings";
import saveV2 from "../fixtures/saves/v2.json" with { type: "json" };

vi.mock("@/lib/audio/synth");

it("has sound for a player who has never opened the settings, until they mute it", () => {
  expect(setMasterVolume).toHaveBeenLastCalledWith(DEFAULT_SETTINGS.volume);
  changeSettings({ muted: true });
  expect(setMasterVolume).toHaveBeenLastCalledWith(0);
});

it("opens settings from before there was music, and keeps a silenced game silent", () => {
  const { settings } = saveV2.local;
  expect(unseal(settingsFormat, settings)).toEqual({
    value: { ...settings.data, music: settings.data.volume },
    flaw: null,
  });
  expect(unseal(settingsFormat, { ...settings, data: { ...settings.data, volume: 0 } }).value?.music).toBe(0);
});
