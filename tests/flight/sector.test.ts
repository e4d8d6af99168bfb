import { describe, expect, it } from "vitest";
import { deckProblems, unpayableCards } from "@/lib/engine/combat/deck";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import { SHIP_RADIUS } from "@/lib/flight/flight-model";
import { HOSTILES, standingOf } from "@/lib/flight/hostiles";
import { automaticDeck } from "@/lib/flight/loadout";
import { berthOf, LANDMARKS, nearestStation, SECTOR, STATIONS, ZONE_IDS, zoneAt } from "@/lib/flight/sector";
import { FIELDS, solidsNear } from "@/lib/flight/solids";
import { moved, span } from "@/lib/flight/vector";
import { isOutOfBounds } from "@/lib/flight/world";
import { missingCards, starterProfile } from "@/lib/progression/profile";

const ids = (hostiles: typeof HOSTILES) => hostiles.map(({ id }) => id);

describe("the sector", () => {
  it("has every place inside its own zone, under an id of its own", () => {
    const places = [...STATIONS, ...LANDMARKS, ...HOSTILES];
    expect(
      places.filter(({ position, zone }) => zoneAt(position) !== zone || isOutOfBounds(position)),
    ).toEqual([]);
    expect(new Set(places.map(({ id }) => id)).size).toBe(places.length);
  });

  it.each(STATIONS)("keeps the berth of $name clear", (station) => {
    const { position } = berthOf(station);
    expect(nearestStation(position)).toBe(station);
    expect(solidsNear(position, 60)).toEqual([]);
  });

  it("fills its fields, with room for a ship between any two rocks", () => {
    expect(FIELDS.map(({ rocks }) => rocks.length)).toEqual(SECTOR.fields.map(({ rocks }) => rocks));
    for (const rock of FIELDS.flatMap(({ rocks }) => rocks)) {
      expect(solidsNear(rock.position, rock.radius + SHIP_RADIUS * 2)).toEqual([rock]);
    }
  });

  it("keeps a ship on a border in the zone that it came from", () => {
    const { haven, belt } = SECTOR.zones;
    const border = moved(haven.centre, span(haven.centre, belt.centre), 0.5);
    expect([zoneAt(border, "haven"), zoneAt(border, "belt")]).toEqual(["haven", "belt"]);
  });
});

describe("the hostiles", () => {
  it.each(HOSTILES)("give $name a legal deck that its ship can pay for", (hostile) => {
    expect(deckProblems(hostile)).toEqual([]);
    expect(unpayableCards(hostile)).toEqual([]);
  });

  it("share no name, deck or paint, and have one boss to a zone", () => {
    for (const trait of ["name", "cards", "paint", "style"] as const) {
      expect(new Set(HOSTILES.map((hostile) => JSON.stringify(hostile[trait]))).size).toBe(HOSTILES.length);
    }
    expect(HOSTILES.filter(({ boss }) => boss).map(({ zone }) => zone)).toEqual(ZONE_IDS);
  });

  it("hide a boss until its zone is cleared, and the last one until the other bosses are beaten too", () => {
    const bosses = HOSTILES.filter(({ boss }) => boss);
    const raiders = ids(HOSTILES.filter(({ boss }) => !boss));
    const standings = (beaten: string[]) => bosses.map((boss) => standingOf(boss, beaten));
    expect(standings(raiders.slice(1))).toEqual(["hidden", "hunting", "hunting", "hidden"]);
    expect(standings([...raiders, ...ids(bosses.slice(0, 3))])).toEqual([
      "beaten",
      "beaten",
      "beaten",
      "hunting",
    ]);
    expect(standingOf(at(HOSTILES, 0), [])).toBe("hunting");
  });
});

it.each(SHIP_IDS)("makes a new pilot a legal automatic deck for the %s, from owned cards", (ship) => {
  const cards = automaticDeck(starterProfile(), ship);
  expect([...deckProblems({ cards }), ...missingCards(starterProfile(), cards)]).toEqual([]);
});
