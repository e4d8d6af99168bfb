import { at } from "@/lib/engine/core/list";
import { type Chase, chaseFrom, follow } from "./chase-camera";
import { tick } from "./clock";
import type { Contact } from "./contacts";
import { BOOST_FACTOR, type Controls, type Pose, poseBetween, STEP_SECONDS } from "./flight-model";
import { length, type Vector } from "./vector";
import { advance, type Conditions, contactsIn, type FlightEvent, type World } from "./world";

/** One picture's worth of the sector, blended from the last two steps. */
export interface Frame {
  /** Since the frame before. */
  seconds: number;
  pose: Pose;
  velocity: Vector;
  chase: Chase;
  contacts: Contact[];
  course: string | null;
  hunter: string | null;
}

/** Runs a world in fixed steps, and gives smooth frames of it at any rate. */
export class Flight {
  frame: Frame;
  private previous: World;
  private spare = 0;

  constructor(
    public world: World,
    conditions: Conditions,
  ) {
    this.previous = world;
    this.frame = this.frameOf(conditions, 0, () => chaseFrom(world.ship));
  }

  /** `calm` is reduced motion. */
  run(frameSeconds: number, controls: Controls, conditions: Conditions, calm: boolean): FlightEvent[] {
    const { seconds, steps, spare } = tick(this.spare, frameSeconds);
    const events: FlightEvent[] = [];
    this.spare = spare;
    for (let step = 0; step < steps; step++) {
      const next = advance(this.world, controls, conditions);
      this.previous = this.world;
      this.world = next.world;
      events.push(...next.events);
    }
    const rush = length(this.world.ship.velocity) / (conditions.cruisingSpeed * BOOST_FACTOR);
    this.frame = this.frameOf(conditions, seconds, (pose) =>
      follow(this.frame.chase, pose, rush, seconds, calm),
    );
    return events;
  }

  private frameOf(conditions: Conditions, seconds: number, chaseOf: (pose: Pose) => Chase): Frame {
    const { previous, world } = this;
    const share = this.spare / STEP_SECONDS;
    const pose = poseBetween(previous.ship, world.ship, share);
    const patrols = world.patrols.map((body, index) => poseBetween(at(previous.patrols, index), body, share));
    return {
      seconds,
      pose,
      velocity: world.ship.velocity,
      chase: chaseOf(pose),
      contacts: contactsIn(world, conditions, patrols),
      course: world.course,
      hunter: world.hunt?.hunter ?? null,
    };
  }
}
