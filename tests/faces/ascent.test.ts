// @vitest-environment jsdom
import { describe, expect, it } from "vitest";
import engravings from "@/data/ascent/engravings.json" with { type: "json" };
import relics from "@/data/ascent/relics.json" with { type: "json" };
import { CELL_IDS } from "@/lib/engine/resonance/ascent/cells";
import { pictureDocument } from "@/lib/faces/ascent/brush";
import { pictureFile, pictureUrl } from "@/lib/faces/ascent/files";
import { ascentPictures } from "@/lib/faces/ascent/pictures";
import { PLAIN_RELIC } from "@/lib/faces/ascent/relics/wonders";
import { relicTile } from "@/lib/faces/ascent/tile";

const pictures = ascentPictures();

describe("Ascent's pictures", () => {
  it("give each relic, engraving and cell its own, and each kind a plain one", () => {
    const files = [
      ...relics.map(({ id }) => pictureFile("relic", id)),
      ...engravings.map(({ id }) => pictureFile("engraving", id)),
      ...CELL_IDS.map((id) => pictureFile("cell", id)),
      ...(["relic", "engraving", "cell"] as const).map((kind) =>
        pictureUrl(kind, "from-a-later-release", relics).replace("/faces/", ""),
      ),
    ];
    expect([...pictures.keys()].sort()).toEqual(files.sort());
    expect(new Set(pictures.values()).size).toBe(files.length);
    // A backdrop's specks differ by id, so a relic without art would still pass for unique.
    const undrawn = relics.filter(
      ({ id, grade }) =>
        pictures.get(pictureFile("relic", id)) === pictureDocument(relicTile(id, grade, PLAIN_RELIC)),
    );
    expect(undrawn).toEqual([]);
  });

  it("are well-formed SVG that refers to nothing outside its own file", () => {
    for (const [file, svg] of pictures) {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      expect(picture.documentElement.namespaceURI, file).toBe("http://www.w3.org/2000/svg");
      expect(svg, file).not.toMatch(/NaN|undefined|--|<text|<image|<script|<filter|href|[^ -~]/);
      const used = new Set([...svg.matchAll(/url\(#?([^)]*)/g)].map(([, id]) => id));
      expect([...used], file).toEqual([...svg.matchAll(/ id="([^"]*)/g)].map(([, id]) => id));
    }
  });
});
