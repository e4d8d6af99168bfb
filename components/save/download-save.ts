import { downloadText } from "@/components/ui/files";
import { notify } from "@/lib/stores/notices";
import { writeSaveFiles, type SaveFile } from "@/lib/stores/save";

export function downloadSave(what: "save" | "set-aside", file: SaveFile): void {
  // Canadian English writes the local date as 2026-12-25.
  const day = new Date(file.exportedAt).toLocaleDateString("en-CA");
  const parts = writeSaveFiles(file);
  for (const [index, text] of parts.entries()) {
    const place = parts.length > 1 ? `-${index + 1}-of-${parts.length}` : "";
    downloadText(`tesseract-arena-${what}-${day}${place}.json`, text);
  }
  if (parts.length > 1) {
    notify({
      tone: "warning",
      text: `Your save is so large that it takes ${parts.length} files. Check that all arrived, and import each of them.`,
    });
  }
}

export function describeTime(time: number): string {
  return new Date(time).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });
}
