import { describe, expect, it } from "vitest";
import { SHIPS } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import { describeDistance } from "@/lib/flight/contacts";
import { atRest, CRUISING_SPEED } from "@/lib/flight/flight-model";
import { HOSTILES } from "@/lib/flight/hostiles";
import { nextStop, readInstruments } from "@/lib/flight/readout";
import { berthOf, SECTOR, STATIONS } from "@/lib/flight/sector";
import { direction, distance, length, moved } from "@/lib/flight/vector";
import {
  afterVictory,
  CALM_SECONDS,
  contactsIn,
  createWorld,
  isOutOfBounds,
  WARNING_SECONDS,
} from "@/lib/flight/world";
import { NEW_PILOT, sortie, VETERAN } from "./sortie";

const HOME = at(STATIONS, 0);
const OPENER = at(HOSTILES, 0);
const START = createWorld(berthOf(HOME), 0);
const SPEEDS = SHIPS.map(({ speed }) => (CRUISING_SPEED * speed) / 100);
const noticed = sortie(START, { seconds: 20, controls: { throttle: 1 }, until: "noticed" }).world;

describe("hostiles", () => {
  it("meet a new pilot who only holds the throttle in under 20 seconds", () => {
    expect(sortie(START, { seconds: 20, controls: { throttle: 1 }, until: "caught" }).events).toEqual([
      "noticed",
      "caught",
    ]);
  });

  it("give the whole warning, even to a pilot who sits still", () => {
    const { world, events } = sortie(noticed, { seconds: 30, controls: { throttle: -1 }, until: "caught" });
    expect(events).toEqual(["caught"]);
    expect(world.time - noticed.time).toBeGreaterThanOrEqual(WARNING_SECONDS);
  });

  it("can be fled from in the slowest ship, at the last moment", () => {
    const conditions = { ...NEW_PILOT, cruisingSpeed: Math.min(...SPEEDS) };
    const { world } = sortie(noticed, { seconds: WARNING_SECONDS - 0.1, conditions });
    const { events } = sortie({ ...world, course: HOME.id }, { seconds: 30, conditions, until: "arrived" });
    expect(events.filter((event) => event !== "bumped")).toEqual(["escaped", "arrived"]);
  });

  it.each(STATIONS)("leave a ship alone at the berth of $name", (station) => {
    expect(sortie(createWorld(berthOf(station), 0), { seconds: 25 }).events).toEqual([]);
  });

  it("wait after a duel, and hunt again later", () => {
    const { world, events } = sortie(createWorld({ position: OPENER.position, yaw: 0 }), {
      seconds: 30,
      until: "noticed",
    });
    expect(events).toEqual(["noticed"]);
    expect(world.time).toBeGreaterThanOrEqual(CALM_SECONDS);
  });

  it("come back after being shot down, but hunt no more", () => {
    const conditions = { ...NEW_PILOT, beaten: [OPENER.id] };
    const won = afterVictory(createWorld({ position: OPENER.position, yaw: 1 }), OPENER.id);
    const { world, events } = sortie(won, { seconds: 25, conditions });
    const find = (now: typeof world) => contactsIn(now, conditions).find(({ id }) => id === OPENER.id);
    expect(won.ship).toMatchObject({ position: OPENER.position, yaw: 1 });
    expect(find(won)).toBeUndefined();
    expect(find(world)).toMatchObject({ beaten: true });
    expect(events).toEqual([]);
  });
});

describe("the autopilot", () => {
  const contacts = contactsIn(START, VETERAN);

  it.each([Math.min(...SPEEDS), Math.max(...SPEEDS)])(
    "reaches every contact in turn at %d m/s",
    (cruisingSpeed) => {
      let world = START;
      for (const { id } of contacts) {
        const leg = sortie(
          { ...world, course: id },
          { seconds: 60, conditions: { ...VETERAN, cruisingSpeed }, until: "arrived" },
        );
        expect(leg.events.at(-1), id).toBe("arrived");
        world = leg.world;
      }
    },
  );

  it("comes to rest on arrival", () => {
    const { world } = sortie({ ...START, course: "gate" }, { seconds: 15, conditions: VETERAN });
    expect(length(world.ship.velocity)).toBeLessThan(1);
  });

  it("gives way to the pilot, and gives up on a contact that has left", () => {
    expect(
      sortie({ ...START, course: "gate" }, { seconds: 0.1, controls: { turn: 1 } }).world.course,
    ).toBeNull();
    expect(sortie({ ...START, course: "a-pilot-who-left" }, { seconds: 0.1 }).world.course).toBeNull();
  });

  it("turns a ship back at the edge of the sector", () => {
    const outside = createWorld({
      position: moved(SECTOR.centre, direction(-1), SECTOR.radius + 50),
      yaw: -1,
    });
    expect(isOutOfBounds(sortie(outside, { seconds: 8 }).world.ship.position)).toBe(false);
    const { ship } = sortie(outside, { seconds: 20, controls: { boost: true, climb: 1 } }).world;
    expect(distance(ship.position, SECTOR.centre)).toBeLessThan(SECTOR.radius + 300);
  });
});

describe("the instruments", () => {
  it("offer the station before a pilot who is nearer", () => {
    const here = { position: moved(HOME.position, direction(0), 120), yaw: 0 };
    const visitors = [{ id: "p", name: "Pilot", ship: "tank" as const, pose: atRest(here) }];
    const world = createWorld(here);
    expect(readInstruments(world, contactsIn(world, { ...NEW_PILOT, visitors })).inReach?.id).toBe(HOME.id);
  });

  it("point to the nearest quarry, or to a station when there is none", () => {
    const readout = readInstruments(START, contactsIn(START, NEW_PILOT));
    expect(nextStop(readout, { quarry: [at(HOSTILES, 7), OPENER] })?.contact.id).toBe(OPENER.id);
    expect(nextStop(readout, { quarry: [] })?.contact.id).toBe(HOME.id);
  });

  it("round distances", () => {
    expect([4, 484, 996, 1249].map(describeDistance)).toEqual(["0 m", "480 m", "1.0 km", "1.2 km"]);
  });
});
