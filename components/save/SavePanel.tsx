"use client";

import { Download, TriangleAlert, Upload } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { FileButton } from "@/components/ui/files";
import {
  acceptSave,
  checkSave,
  deleteSetAside,
  exportSave,
  readSaveFile,
  type KeptAside,
  type SaveContents,
  type SaveHealth,
} from "@/lib/stores/save";
import { downloadSave } from "./download-save";
import { ImportDialog } from "./ImportDialog";
import { SetAsideList } from "./SetAsideList";

/** Export and import of the whole save, and whatever has been set aside. */
export function SavePanel(): ReactElement {
  const [{ asides, unsaved }, setHealth] = useState<SaveHealth>({ asides: [], unsaved: false });
  const [offered, setOffered] = useState<SaveContents | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => void checkSave().then(setHealth), []);

  async function offer(file: File): Promise<void> {
    const read = await readSaveFile(file);
    setOffered(read.ok ? read.value : null);
    setError(read.ok ? null : `${file.name} was not imported. ${read.refusal.message}`);
  }

  async function accept(contents: SaveContents): Promise<void> {
    await acceptSave(contents);
    setHealth(await checkSave());
  }

  async function discard(aside: KeptAside): Promise<void> {
    await deleteSetAside(aside);
    setHealth(await checkSave());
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
