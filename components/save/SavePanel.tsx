"use client";

import { Download, TriangleAlert, Upload } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { FileButton } from "@/components/ui/FileButton";
import { importSave } from "@/lib/storage/import-save";
import { readSaveFile, type SaveContents } from "@/lib/storage/read-save-file";
import { exportSave } from "@/lib/storage/save-file";
import { deleteSetAside, listSetAside, type KeptAside } from "@/lib/storage/set-aside";
import { confirmStored, isHeldInMemory, protectSave } from "@/lib/stores/save-notices";
import { downloadSave } from "./download-save";
import { ImportDialog } from "./ImportDialog";
import { SetAsideList } from "./SetAsideList";

interface Health {
  asides: KeptAside[];
  unsaved: boolean;
}

async function checkHealth(): Promise<Health> {
  return { asides: await listSetAside(), unsaved: isHeldInMemory() };
}

/** Export and import of the whole save, and whatever has been set aside. */
export function SavePanel(): ReactElement {
  const [{ asides, unsaved }, setHealth] = useState<Health>({ asides: [], unsaved: false });
  const [offered, setOffered] = useState<SaveContents | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => void checkHealth().then(setHealth), []);

  async function offer(file: File): Promise<void> {
    const read = await readSaveFile(file);
    setOffered(read.ok ? read.value : null);
    setError(read.ok ? null : `${file.name} was not imported. ${read.refusal.message}`);
  }

  async function accept(contents: SaveContents): Promise<void> {
    await importSave(contents);
    confirmStored("Save imported");
    void protectSave();
    setHealth(await checkHealth());
  }

  async function discard(aside: KeptAside): Promise<void> {
    await deleteSetAside(aside);
    setHealth(await checkHealth());
  }

  return (
    <section aria-label="Your save" className="space-y-3">
      <h3 className="eyebrow">Your save</h3>
      {unsaved ? (
        <p className="flex gap-2 text-sm text-warn">
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
          The browser has not stored your latest changes. Export them before you close this tab.
        </p>
      ) : (
        <p className="text-sm text-muted">
          Cards, decks and games are kept in this browser. Export them as a backup, or to move to another
          device.
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button icon={Download} onClick={async () => downloadSave("save", await exportSave())}>
          Export save
        </Button>
        <FileButton icon={Upload} accept=".json,application/json" onFile={offer}>
          Import save
        </FileButton>
      </div>
      {error && (
        <p role="alert" className="text-sm wrap-anywhere text-bad">
          {error}
        </p>
      )}
      {asides.length > 0 && <SetAsideList asides={asides} onDelete={discard} />}
      {offered && (
        <ImportDialog contents={offered} onConfirm={() => accept(offered)} onClose={() => setOffered(null)} />
      )}
    </section>
  );
}
