import { describe, expect, it } from "vitest";
import { range } from "@/lib/engine/core/list";
import { cameraOf, chaseFrom, follow, project } from "@/lib/flight/chase-camera";
import { tick } from "@/lib/flight/clock";
import { Flight } from "@/lib/flight/flight";
import {
  atRest,
  type Body,
  BOOST_FACTOR,
  type Controls,
  fly,
  glanceOff,
  HANDS_OFF,
  poseBetween,
  SHIP_RADIUS,
  STEP_SECONDS,
} from "@/lib/flight/flight-model";
import { distance, length, STILL, turnBetween, yawOf } from "@/lib/flight/vector";
import { createWorld } from "@/lib/flight/world";
import { VETERAN } from "./sortie";

const SPEED = 100;
const PARKED = atRest({ position: STILL, yaw: 0 });

const hold = (body: Body, controls: Partial<Controls>, seconds: number): Body =>
  range(seconds / STEP_SECONDS).reduce((next) => fly(next, { ...HANDS_OFF, ...controls }, SPEED), body);
const cruising = hold(PARKED, { throttle: 1 }, 10);

describe("the flight model", () => {
  it("builds up to cruising speed, and further with boost", () => {
    expect(length(hold(PARKED, { throttle: 1 }, 0.5).velocity)).toBeLessThan(SPEED / 2);
    expect(cruising.velocity.z).toBeCloseTo(-SPEED, 1);
    expect(length(hold(cruising, { boost: true }, 10).velocity)).toBeCloseTo(SPEED * BOOST_FACTOR, 1);
  });

  it("coasts when let go, and stops under the brake without reversing, even with boost held", () => {
    expect(length(hold(cruising, {}, 1).velocity)).toBeGreaterThan(SPEED * 0.7);
    const braked = hold(cruising, { throttle: -1, boost: true }, 2);
    expect(length(braked.velocity)).toBeLessThan(1);
    expect(braked.velocity.z).toBeLessThanOrEqual(0);
  });

  it("banks into a turn, and slides wide of its nose", () => {
    const turning = hold(cruising, { throttle: 1, turn: 1 }, 1);
    expect(turning.bank).toBeGreaterThan(0.5);
    expect(yawOf(turning.velocity)).toBeGreaterThan(0);
    expect(turnBetween(yawOf(turning.velocity), turning.yaw)).toBeGreaterThan(0.2);
  });

  it("levels out when left alone", () => {
    const climbing = hold(cruising, { throttle: 1, climb: 1, turn: -1 }, 2);
    expect(climbing.position.y).toBeGreaterThan(40);
    const { pitch, bank } = hold(climbing, {}, 4);
    expect(Math.abs(pitch) + Math.abs(bank)).toBeLessThan(0.01);
  });

  it("bounces off a solid, also from its very middle", () => {
    const rock = { position: { x: 0, y: 0, z: -20 }, radius: 18 };
    const { body, impact } = glanceOff({ ...cruising, position: STILL }, [rock]);
    expect(impact).toBeCloseTo(SPEED, 1);
    expect(body.velocity.z).toBeGreaterThan(0);
    const buried = glanceOff({ ...PARKED, position: rock.position }, [rock]).body;
    expect(distance(buried.position, rock.position)).toBeCloseTo(rock.radius + SHIP_RADIUS);
  });

  it("blends headings the short way round", () => {
    expect(poseBetween({ ...PARKED, yaw: 3 }, { ...PARKED, yaw: -3 }, 0.5).yaw).toBeCloseTo(Math.PI);
  });
});

describe("the fixed step", () => {
  it("gives the same flight at any frame rate", () => {
    const [slow, ...others] = [8, 30, 144].map((rate) => {
      const flight = new Flight(createWorld({ position: STILL, yaw: 0 }), VETERAN);
      const controls = { turn: 0.3, climb: 0.2, throttle: 1, boost: true };
      // The extra half step keeps rounding from deciding whether the last one is due.
      for (const seconds of [...range(rate * 3).map(() => 1 / rate), STEP_SECONDS / 2])
        flight.run(seconds, controls, VETERAN, false);
      return flight.world;
    });
    expect(others).toEqual([slow, slow]);
  });

  it("does not make up for a long stall", () => {
    expect(tick(0, 60).steps).toBe(15);
  });
});

describe("the chase camera", () => {
  it.each([16 / 9, 390 / 844, 844 / 390])(
    "keeps the ship in view through a hard turn at aspect %d",
    (aspect) => {
      let [ship, chase] = [cruising, chaseFrom(cruising)];
      for (const step of range(240)) {
        ship = fly(ship, { turn: 1, climb: step < 120 ? 1 : -1, throttle: 1, boost: false }, SPEED);
        chase = follow(chase, ship, 0.4, STEP_SECONDS, false);
        const { x, y } = project(cameraOf(chase, ship.position, aspect), ship.position);
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.6);
      }
    },
  );

  it("puts what is astern to the side that is the shorter turn", () => {
    const camera = cameraOf(chaseFrom(PARKED), STILL, 1);
    expect(project(camera, { x: -5, y: 0, z: 400 }).x).toBeLessThan(-1);
    expect(project(camera, { x: 5, y: 0, z: 400 }).x).toBeGreaterThan(1);
  });

  it("neither rolls nor widens under reduced motion", () => {
    expect(follow(chaseFrom(PARKED), { ...PARKED, bank: 0.7 }, 1, 1, true)).toMatchObject({
      roll: 0,
      rush: 0,
    });
  });
});
