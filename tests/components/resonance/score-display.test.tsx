// @vitest-environment jsdom
import { cleanup, render, screen } from "@testing-library/react";
import { afterEach, describe, expect, it } from "vitest";
import { PhaseDial, spreadAngles } from "@/components/resonance/PhaseDial";
import { ScoreBreakdown } from "@/components/resonance/ScoreBreakdown";
import type { CardId } from "@/lib/engine/resonance/cards";

afterEach(cleanup);

describe("the phase dial", () => {
  it.each<[CardId[], string]>([
    [[], "resonance takes two or more cards"],
    [["KH"], "resonance takes two or more cards"],
    [["5S", "6S", "7S"], "coherence 0.92, Perfect Resonance, 30 points"],
    [["AS", "AS", "3S", "3D"], "coherence 0.50, Moderate Resonance, 10 points"],
    [["7S", "7H", "7D", "7C"], "coherence 0.00, out of phase"],
  ])("reads %j as: %s", (cards, summary) => {
    render(<PhaseDial cards={cards} />);
    expect(screen.getByRole("img").getAttribute("aria-label")).toBe(`Phase dial: ${summary}`);
  });

  it("leaves tags that have room where they are", () => {
    expect(spreadAngles([1, 2, 5], 0.4)).toEqual([1, 2, 5].map((angle) => expect.closeTo(angle)));
  });

  it("parts crowded tags about their middle, across twelve o'clock too", () => {
    expect(spreadAngles([1, 1, 1], 0.4).sort()).toEqual([0.6, 1, 1.4].map((angle) => expect.closeTo(angle)));
    expect(spreadAngles([0.05, 2 * Math.PI - 0.05], 0.4)).toEqual([
      expect.closeTo(0.2),
      expect.closeTo(2 * Math.PI - 0.2),
    ]);
  });
});

describe("the score breakdown", () => {
  it("gives each part with what earned it", () => {
    render(<ScoreBreakdown cards={["5H", "5S", "6S"]} faction="spades" />);
    expect(screen.getByRole("row", { name: /^Cluster/ }).textContent).toMatch(
      /Link 5♠ 6♠\s\+5Pair 5♠ 5♥\s\+38$/,
    );
    expect(screen.getByRole("row", { name: /^Total/ }).textContent).toBe("Total59");
  });

  it("counts an ability's points in the total", () => {
    render(
      <ScoreBreakdown cards={["KD"]} faction="diamonds" extras={[{ label: "Overcharge", points: 26 }]} />,
    );
    expect(screen.getByRole("group").textContent).toMatch(/^Base.*13.*Overcharge26Total39$/);
  });
});
