import { downloadText } from "@/components/ui/files";
import type { SaveFile } from "@/lib/storage/save-file";

export function downloadSave(what: "save" | "set-aside", file: SaveFile): void {
  // Canadian English writes the local date as 2026-12-25.
  const day = new Date(file.exportedAt).toLocaleDateString("en-CA");
  downloadText(`tesseract-arena-${what}-${day}.json`, JSON.stringify(file));
}

export function describeTime(time: number): string {
  return new Date(time).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });
}
