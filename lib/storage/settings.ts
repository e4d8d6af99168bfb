import * as z from "zod/mini";
import { fieldsOf, salvageFields, type Format } from "./format";
import { readEntry, watchLocal, writeEntry } from "./local";

const settingsSchema = z.object({
  quality: z.enum(["auto", "high", "low", "off"]),
  speed: z.enum(["normal", "fast", "instant"]),
  motion: z.enum(["system", "full", "reduced"]),
  volume: z.number().check(z.gte(0), z.lte(1)),
  music: z.number().check(z.gte(0), z.lte(1)),
  muted: z.boolean(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  quality: "auto",
  speed: "normal",
  motion: "system",
  volume: 0.6,
  music: 0.6,
  muted: false,
};

export const SETTINGS_NAME = "settings";
export const settingsFormat: Format<Settings> = {
  label: "The list of settings",
  // Someone who had turned the sound down gets music that is no louder.
  upgrades: [(data) => ({ ...fieldsOf(data), music: fieldsOf(data).volume })],
  schema: settingsSchema,
  salvage: (data) => (Object(data) === data ? salvageFields(settingsSchema, DEFAULT_SETTINGS, data) : null),
};

export function readSettings(): Settings {
  return readEntry(SETTINGS_NAME, settingsFormat) ?? DEFAULT_SETTINGS;
}

export function writeSettings(settings: Settings): void {
  writeEntry(SETTINGS_NAME, settingsFormat, settings);
}

export function watchSettings(onChange: () => void): () => void {
  return watchLocal(SETTINGS_NAME, onChange);
}
