// @vitest-environment jsdom
import { describe, expect, it, vi } from "vitest";
import { at, range } from "@/lib/engine/core/list";
import { atRest, type Controls, HANDS_OFF } from "@/lib/flight/flight-model";
import { berthOf, GATE, LANDMARKS, STATIONS } from "@/lib/flight/sector";
import { starterProfile } from "@/lib/progression/profile";
import { FIRST_LOGBOOK, LOGBOOK_NAME, writeLogbook } from "@/lib/storage/flight";
import { Voyage } from "@/lib/stores/flight/voyage";
import { NAMESPACE } from "../storage/browser";

const open = () => new Voyage(starterProfile());

function fly(voyage: Voyage, seconds: number, controls: Partial<Controls> = {}): void {
  range(seconds * 10).forEach(() => voyage.run(0.1, { ...HANDS_OFF, ...controls }, false));
}

describe("a voyage", () => {
  it("stands still while paused or duelling", () => {
    const voyage = open();
    voyage.show("paused");
    fly(voyage, 1, { throttle: 1 });
    voyage.show("flying");
    const goOn = voyage.standAside();
    fly(voyage, 1, { throttle: 1 });
    expect(voyage.pose.position).toEqual(FIRST_LOGBOOK.position);
    goOn();
    fly(voyage, 1, { throttle: 1 });
    expect(voyage.pose.position.z).toBeLessThan(FIRST_LOGBOOK.position.z);
  });

  it("is still docked after a reload", () => {
    const voyage = open();
    voyage.flee();
    fly(voyage, 10);
    expect(open().store.getState().mode).toBe("docked");
  });

  it("puts a loser at the nearest station, and leaves a winner on the spot", () => {
    const station = at(STATIONS, 2);
    const position = { ...station.position, y: 400 };
    writeLogbook({ ...FIRST_LOGBOOK, position });
    const voyage = open();
    voyage.afterDuel("won", "firebrand");
    expect(voyage.pose.position).toEqual(position);
    voyage.afterDuel("lost", "firebrand");
    expect(open().pose).toMatchObject(berthOf(station));
  });

  it("lists other pilots, and hails one on request", () => {
    const voyage = open();
    const onMenu = vi.fn();
    voyage.setCompany({
      visitors: () => [{ id: "p", name: "Pilot", ship: "tank", pose: atRest(FIRST_LOGBOOK) }],
      arenas: () => [],
      onMenu,
    });
    fly(voyage, 1);
    voyage.use(voyage.store.getState().readout.inReach!);
    expect(onMenu).toHaveBeenCalledWith("p");
  });

  it("leaves through the gate only when asked to, and then stands still", () => {
    const { position } = LANDMARKS.find(({ id }) => id === GATE)!;
    const data = { ...FIRST_LOGBOOK, position };
    localStorage.setItem(NAMESPACE + LOGBOOK_NAME, JSON.stringify({ version: 1, data }));
    const voyage = open();
    const { readout, departing } = voyage.store.getState();
    expect([readout.inReach?.id, departing]).toEqual([GATE, false]);
    voyage.use(readout.inReach!);
    expect([voyage.store.getState().departing, voyage.moving]).toEqual([true, false]);
  });

  it.each([{ x: 1e30, y: 0, z: 0 }, { x: null, y: 0, z: 0 }, "here"])(
    "starts from home if the saved position is %j, and keeps the rest",
    (position) => {
      const data = { ...FIRST_LOGBOOK, position, deck: "mine" };
      localStorage.setItem(NAMESPACE + LOGBOOK_NAME, JSON.stringify({ version: 1, data }));
      const voyage = open();
      expect(voyage.pose.position).toEqual(FIRST_LOGBOOK.position);
      expect(voyage.store.getState().deck).toBe("mine");
    },
  );

  it("never flies a ship that the pilot doesn't own", () => {
    writeLogbook({ ...FIRST_LOGBOOK, ship: "racer" });
    expect(open().store.getState().ship).toBe("cruiser");
  });
});
