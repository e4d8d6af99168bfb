import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { backSvg } from "./back";
import { faceSvg } from "./face";

const urls = new Map<CardId | "back", string>();

/** A face as a data URL, drawn once. It needs no request, so a card never arrives before its picture. */
export function faceUrl(id: CardId | "back"): string {
  let url = urls.get(id);
  if (!url) {
    const svg = id === "back" ? backSvg() : faceSvg(cardOf(id));
    // Escaping only what would end or garble the URL keeps it short.
    url = `data:image/svg+xml,${svg.replace(/[^ -~]|[#%]/gu, encodeURIComponent)}`;
    urls.set(id, url);
  }
  return url;
}
