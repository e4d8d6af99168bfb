import { parse } from "@/lib/engine/core/parse";
import { ASIDE_PREFIX, asideSchema, type Aside } from "./faults";
import { transact } from "./database";
import { getLocal, localNames, setLocal } from "./local";
import { createSaveFile, jsonOrText, type Place, type SaveFile } from "./save-file";

export interface KeptAside extends Aside {
  place: Place;
  key: string;
}

/** Newest first. */
export async function listSetAside(): Promise<KeptAside[]> {
  const inDatabase = await transact(async ({ raw }) => {
    const keys = await raw.names(ASIDE_PREFIX);
    return Promise.all(keys.map(async (key) => describe("database", key, await raw.get(key))));
  });
  const inLocal = localNames(ASIDE_PREFIX).map((key) =>
    describe("local", key, jsonOrText(getLocal(key) ?? "")),
  );
  return [...inDatabase, ...inLocal].sort((a, b) => b.at - a.at);
}

function describe(place: Place, key: string, content: unknown): KeptAside {
  const aside = parse(asideSchema, content);
  const unknown = { name: key, label: "Unknown data", reason: "Damaged", at: 0, content };
  return { ...(aside.ok ? aside.value : unknown), place, key };
}

/** A save file of that entry alone, which any version able to read the entry can import. */
export function asideAsFile({ place, name, content, at }: KeptAside): SaveFile {
  const entry = place === "local" && typeof content === "string" ? jsonOrText(content) : content;
  return createSaveFile({ [place]: { [name]: entry } }, at);
}

export async function deleteSetAside({ place, key }: KeptAside): Promise<void> {
  if (place === "local") setLocal(key, null);
  else await transact(async (tx) => tx.remove(key));
}
