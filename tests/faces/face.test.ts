// @vitest-environment jsdom
import { describe, expect, it } from "vitest";
import { cardOf, CARDS } from "@/lib/engine/resonance/cards";
import { backSvg } from "@/lib/faces/back";
import { faceSvg } from "@/lib/faces/face";
import { text } from "@/lib/faces/lettering";
import { RING_RADIUS } from "@/lib/faces/marks";
import { faceUrl } from "@/lib/faces/url";

const parsed = (svg: string) => new DOMParser().parseFromString(svg, "image/svg+xml");
const faces = CARDS.map((card) => ({ card, svg: faceSvg(card), picture: parsed(faceSvg(card)) }));
const centreOf = (circle: Element | null) => ["cx", "cy"].map((name) => Number(circle!.getAttribute(name)));

describe("card faces", () => {
  it("are well-formed SVG, each titled with its card", () => {
    for (const { card, picture } of faces) {
      expect(picture.documentElement.namespaceURI).toBe("http://www.w3.org/2000/svg");
      expect(picture.querySelector("title")?.textContent).toBe(card.name);
    }
    expect(parsed(backSvg()).querySelector("title")?.textContent).toBe("Card back");
  });

  it("refer to nothing outside their own file", () => {
    for (const svg of [...faces.map((face) => face.svg), backSvg()]) {
      expect(svg).not.toMatch(/NaN|undefined|<text|<image|<script|<filter/);
      for (const [, target] of svg.matchAll(/(?:href="|url\()([^")]*)/g))
        expect(svg).toContain(`id="${target!.slice(1)}"`);
    }
  });

  it("show as many pips as a number card's value", () => {
    for (const { card, picture } of faces.filter(({ card }) => card.value <= 10)) {
      expect(picture.querySelectorAll('use[href="#gem"]'), card.id).toHaveLength(card.value);
    }
  });

  it("put the ring's bead at the card's phase, clockwise from the top", () => {
    for (const { card, picture } of faces) {
      const [x, y] = centreOf(picture.querySelector('circle[r="6"]'));
      expect(x).toBeCloseTo(RING_RADIUS * Math.sin(card.phase), 1);
      expect(y).toBeCloseTo(-RING_RADIUS * Math.cos(card.phase), 1);
    }
  });

  it("give each card its own place in the position mark, but for the 7s, which share the centre", () => {
    const places = faces.map(({ picture }) => centreOf(picture.querySelector('circle[r="3.6"]')).join());
    expect(new Set(places).size).toBe(49);
    expect(CARDS.filter((card) => places[card.index] === "0,0").map((card) => card.id)).toEqual([
      "7S",
      "7H",
      "7D",
      "7C",
    ]);
  });

  it("survive being made a URL", () => {
    const url = new URL(faceUrl("QH"));
    expect(url.hash).toBe("");
    expect(decodeURIComponent(url.pathname)).toBe(`image/svg+xml,${faceSvg(cardOf("QH"))}`);
  });

  it("refuse a character that has no glyph", () => {
    expect(() => text("A?", { x: 0, y: 0, height: 8, colour: "#fff", weight: 1 })).toThrow(
      'No glyph for "?"',
    );
  });
});
