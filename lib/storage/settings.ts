import * as z from "zod/mini";
import type { Format } from "./format";
import { watchLocal } from "./local";
import { readEntry, writeEntry } from "./local-entry";

const fields = {
  quality: z.enum(["auto", "high", "low", "off"]),
  speed: z.enum(["normal", "fast", "instant"]),
  motion: z.enum(["system", "full", "reduced"]),
  volume: z.number().check(z.gte(0), z.lte(1)),
  muted: z.boolean(),
};
const settingsSchema = z.object(fields);

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  quality: "auto",
  speed: "normal",
  motion: "system",
  volume: 0.6,
  muted: false,
};

const forgivingSchema = z.object({
  quality: z.catch(fields.quality, DEFAULT_SETTINGS.quality),
  speed: z.catch(fields.speed, DEFAULT_SETTINGS.speed),
  motion: z.catch(fields.motion, DEFAULT_SETTINGS.motion),
  volume: z.catch(fields.volume, DEFAULT_SETTINGS.volume),
  muted: z.catch(fields.muted, DEFAULT_SETTINGS.muted),
});

export const SETTINGS_NAME = "settings";
export const settingsFormat: Format<Settings> = {
  label: "The list of settings",
  upgrades: [],
  schema: settingsSchema,
  salvage: (data) => forgivingSchema.safeParse(data).data ?? null,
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
