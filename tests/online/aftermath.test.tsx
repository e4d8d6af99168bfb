// @vitest-environment jsdom
import { cleanup, fireEvent, render } from "@testing-library/react";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ResultDetails } from "@/components/online/game/Aftermath";
import type { RoomState } from "@/lib/protocol/online/game-room";
import type { GameResult } from "@/lib/protocol/online/table";
import { changeSettings } from "@/lib/stores/settings";
import { pilotNamed } from "./fake-socket";

beforeEach(() => {
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: false }));
  changeSettings({ speed: "instant", motion: "system", muted: true });
});
afterEach(cleanup);

function textFor(seat: number | null, ranks: GameResult["ranks"], ranked = true): string {
  const sitter = { hasSat: true, connected: true, timeouts: 0, wantsRematch: false };
  const table: RoomState = {
    ...{ id: "g", setup: { mode: "combat", seats: 2, listed: true }, ranked, stage: "finished" },
    ...{ pilots: [pilotNamed("Ada"), pilotNamed("Bo")], seats: [sitter, sitter], commitment: "c" },
    ...{ createdAt: 0, spectators: 0, rematch: null },
    result: { outcome: { winner: 0, reason: "played", turns: 9, firstMover: 0 }, forfeit: false, ranks },
  };
  return render(<ResultDetails table={table} seat={seat} />).container.textContent;
}

const RANKS = [
  { before: 90, after: 115, token: true },
  { before: 110, after: 90, token: false },
];

it("shows each player their own change of rank, and the token to its winner alone", () => {
  expect(textFor(0, RANKS)).toMatch(/^Promoted to Silver.*185 to Gold\+25Legendary Purchase Token/);
  expect(textFor(1, RANKS)).toMatch(/^Down to Bronze.*−20$/);
  expect(textFor(null, RANKS)).toBe("");
});

it("marks a promotion with a scene, once, and never a fall in rank or with reduced motion", () => {
  const scene = () => document.querySelector("[data-moment]");
  changeSettings({ speed: "normal", motion: "reduced" });
  textFor(0, RANKS);
  changeSettings({ motion: "full" });
  textFor(1, RANKS);
  expect(scene()).toBeNull();
  cleanup();

  expect(textFor(0, RANKS)).toBe("");
  expect(scene()?.textContent).toMatch(/^SilverPromoted/);
  fireEvent.keyDown(window, { key: "Enter" });
  expect(document.body.textContent).toContain("Promoted to Silver");
  cleanup();
  expect(textFor(0, RANKS)).toContain("Promoted to Silver");
});

it("says why a game changed no rank", () => {
  expect(textFor(0, null)).toContain("Only 3 games a day");
  expect(textFor(0, null, false)).toContain("friendly");
});
