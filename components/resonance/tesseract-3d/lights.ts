import { type Color, QuadraticBezierCurve3, type Vector3 } from "three";
import type { Knot, Pen } from "@/components/space/effects/pen";
import { flare, knots, neon, ring, WHITE } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import {
  anyDirection,
  around,
  between,
  clamp01,
  seededRng,
  offset,
  smoothstep,
  TURN,
  vec,
} from "@/components/space/maths";
import { at, range } from "@/lib/engine/core/list";
import { ACE_VALUE, type Card, cardAt, CARDS, KING_VALUE, SUITS } from "@/lib/engine/resonance/cards";
import { coupling, couplingBand, distance } from "@/lib/engine/resonance/coupling";
import { PALETTES } from "@/lib/faces/suits";
import { type HangingCard, positionOf } from "./cards";

const SUIT_COLOURS = SUITS.map((suit) => glowColor(PALETTES[suit].main));
const colourOf = (card: Card): Color => at(SUIT_COLOURS, card.suitIndex);

const DIAL = { axis: vec(-0.2, 1, 0.22).normalize(), radius: 2.75, color: glowColor("#5a8cff") };
/** As a share of the distance to the eye, so that zooming in does not thicken the arcs. */
const ARC_WIDTH = 0.0013;
const CORE = glowColor("#6a4cff");
const DUST = glowColor("#a8c8ff");
const roll = seededRng(4);
const MOTES = range(140).map(() => anyDirection(roll).multiplyScalar(2.4 + roll() * 2.4));

/** What makes it a place: a glow at the origin, dust that shifts as the camera orbits, and a dial that shows the turn. */
export function drawSurroundings(pen: Pen, turn: number): void {
  pen.orb(vec(), 1.1, CORE, 0.4);
  for (const mote of MOTES) pen.orb(mote, 0.022, DUST, 1.1);

  const onDial = (share: number, beyond: number): Vector3 =>
    around(DIAL.axis, share * TURN + turn).multiplyScalar(DIAL.radius + beyond);
  // Its near side would cross the cards, so the dial fades out there.
  const fade = (point: Vector3): number =>
    1 - smoothstep(point.dot(pen.facing(vec())) / DIAL.radius, 0.1, 0.8);
  const knotAt = (point: Vector3, radius: number, color: Color): Knot => ({
    at: point,
    radius,
    color,
    power: 1.3 * fade(point),
  });
  pen.ribbon(knots(120, (share) => knotAt(onDial(share, 0), 0.018, DIAL.color)));
  for (const card of CARDS) {
    const ends = [0.08, card.value === ACE_VALUE ? 0.4 : 0.2].map((beyond) =>
      onDial(card.index / CARDS.length, beyond),
    );
    pen.ribbon(ends.map((end) => knotAt(end, 0.022, colourOf(card))));
  }
}

export function drawAxes(pen: Pen, turn: number): void {
  for (const suit of SUITS) {
    const [ace, king] = [cardAt(suit, ACE_VALUE), cardAt(suit, KING_VALUE)];
    const [from, to] = [positionOf(ace, turn), positionOf(king, turn)];
    neon(
      pen,
      knots(4, (share) => ({
        at: between(from, to, share),
        radius: 0.022,
        color: colourOf(ace),
        power: 1.3,
      })),
    );
  }
}

/** A halo behind a face, or a point of light in place of a card that is filtered out. */
export function drawHalo(pen: Pen, { card, look, at, radius }: HangingCard): void {
  const color = colourOf(card);
  const emphasis = Math.max(look.picked, look.hovered);
  pen.orb(at, 0.07, color, 2 * (1 - look.shown));
  pen.orb(at, radius * 2.4, color, look.shown * (0.35 + look.lit * 0.75 + emphasis * 0.5));
}

/**
 * An arc from the picked card to each that is not weakly coupled to it, brighter for a stronger coupling.
 * They grow together, and have come as far as `reach`, which is a distance between cards.
 */
export function drawCouplings(
  pen: Pen,
  eye: Vector3,
  source: HangingCard,
  cards: readonly HangingCard[],
  reach: number,
): void {
  const color = colourOf(source.card);
  const facing = pen.facing(source.at);
  const width = eye.distanceTo(source.at) * ARC_WIDTH;
  ring(pen, source.at, facing, source.radius * 1.45, { radius: 0.016, color, power: 2 });
  ring(pen, source.at, facing, source.radius * 1.45 + reach, {
    radius: 0.03,
    color,
    power: 1.5 * clamp01(1 - reach),
  });

  for (const target of cards) {
    const band = couplingBand(coupling(source.card.id, target.card.id));
    if (target === source || band === "weak" || target.look.shown === 0) continue;
    const strong = band === "strong";
    const grown = clamp01(reach / (distance(source.card.id, target.card.id) + 0.01));
    const curve = arcBetween(source.at, target.at, facing, target.card);
    const strength = strong ? 1 : Math.max(0.3 + target.look.lit * 0.8, target.look.hovered);
    const path = knots(16, (share) => ({
      at: curve.getPoint(share * grown),
      radius: width * (strong ? 1.6 : 1 + target.look.hovered),
      color: color.clone().lerp(colourOf(target.card), share),
      power: strength * target.look.shown * (strong ? 0.6 + share * 2 : share * 2.2),
    }));
    pen.ribbon(path);
    if (grown < 1) flare(pen, curve.getPoint(grown), 0.07, WHITE, strength);
  }
}

/** Cards of one suit lie in a so arcs bow out to alternate sides of it. */
function arcBetween(from: Vector3, to: Vector3, facing: Vector3, target: Card): QuadraticBezierCurve3 {
  const side = to.clone().sub(from).cross(facing).normalize();
  const bow = (0.5 + from.distanceTo(to) * 0.15) * (target.index % 2 === 0 ? 1 : -1);
  return new QuadraticBezierCurve3(from, offset(between(from, to, 0.5), side, bow), to);
}
