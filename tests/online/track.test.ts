import { describe, expect, it } from "vitest";
import { range } from "@/lib/engine/core/list";
import { atRest, type Pose } from "@/lib/flight/flight-model";
import { LAG_MS, Track } from "@/lib/flight/track";

const poseAt = (x: number, yaw = 0): Pose => atRest({ position: { x, y: 0, z: 0 }, yaw });

describe("another pilot's track", () => {
  it("moves evenly although reports come late, bunched and with gaps, from another clock", () => {
    const DELAYS = [20, 110, 35, 95, 20, 70];
    const reports = range(60)
      .filter((index) => index % 7 !== 3)
      .map((index) => ({
        x: index * 10,
        time: 5_000_000 + index * 100,
        arrival: index * 100 + DELAYS[index % 6]!,
      }));
    const track = new Track();
    const places = range(350).map((frame) => {
      const now = frame * 16 + 20;
      while (reports[0] && reports[0].arrival <= now) {
        const { x, time, arrival } = reports.shift()!;
        track.report(poseAt(x), time, arrival);
      }
      return track.poseAt(now)!.position.x;
    });
    // At 100 m/s a frame is 1.6 m.
    const steps = places.slice(30).map((x, index) => x - places[index + 29]!);
    expect(Math.min(...steps)).toBeGreaterThan(1.2);
    expect(Math.max(...steps)).toBeLessThan(3.2);
  });

  it("turns the short way round, and rests at the last report", () => {
    const track = new Track();
    track.report(poseAt(0, 3), 0, 0);
    track.report(poseAt(10, -3), 100, 100);
    expect(track.poseAt(50 + LAG_MS)!.yaw).toBeCloseTo(Math.PI);
    expect(track.poseAt(60_000)!.position.x).toBe(10);
  });

  it.each([
    ["is towed", 5000, 1100],
    ["has reloaded the page", 10, 5],
  ])("jumps when its pilot %s", (_, x, time) => {
    const track = new Track();
    track.report(poseAt(0), 1000, 0);
    track.report(poseAt(x), time, 100);
    expect(track.poseAt(100)!.position.x).toBe(x);
  });
});
