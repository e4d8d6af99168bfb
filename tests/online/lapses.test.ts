import { expect, it } from "vitest";
import { describeEvent as describeDuelEvent } from "@/lib/engine/combat/log";
import { describeMatchEvent } from "@/lib/engine/resonance/dual/log";
import { describeEvent, exitOf } from "@/lib/engine/resonance/log";

const names = ["Ada", "Bo"];
const outcome = { winner: 0, reason: "conceded", turns: 5, firstMover: 0 } as const;

it("never says that a player gave up when the server did it for them", () => {
  expect(describeDuelEvent({ type: "game-over", outcome, lapse: "timed-out" }, { viewer: 0, names })).toBe(
    "Bo forfeits on time. You win.",
  );
  expect(
    describeMatchEvent({ type: "match-ended", outcome, wins: [0, 0], lapse: "timed-out" }, names, 1),
  ).toBe("You forfeit on time. Ada wins the match.");
  const dropped = { type: "conceded", seat: 1, lapse: "dropped" } as const;
  expect(describeEvent(dropped, names, 0)).toBe("Bo forfeits by staying away.");
  expect([0, 1].map((seat) => exitOf([{ type: "conceded", seat: 0 }, dropped], seat))).toEqual([
    "Conceded",
    "Forfeited",
  ]);
});
