import { range } from "@/lib/engine/core/list";
import { polyline, stroke, TURN, type Point } from "../../svg";
import {
  around,
  ball,
  beam,
  dashed,
  fade,
  flat,
  gem,
  glass,
  glint,
  glow,
  groove,
  ground,
  lit,
  mirrored,
  moved,
  rod,
  shine,
  solid,
  turned,
  type Drawing,
} from "../brush";
import {
  BRASS,
  FIRE,
  GOLD,
  ICE,
  IRON,
  IVORY,
  JADE,
  JET,
  ROSE,
  RUBY,
  SAPPHIRE,
  SILVER,
  STONE,
  VIOLET,
} from "../materials";
import { box, drop, oval, polygon, spokes } from "../outlines";
import { relic, type RelicArt } from "../tile";

function flame(x: number, y: number, size: number): Drawing {
  return moved(
    x,
    y,
    size,
    flat(
      "M1-22C2-12 11-8 11 2A11 11 0 0 1-11 2Q-11-4-7-9Q-6-5-4-5Q-6-14 1-22Z",
      fade(0, 1, [0, FIRE.shade], [0.5, FIRE.main], [1, FIRE.light]),
    ),
    flat(drop(0, 5, 6.5), FIRE.light),
    flat(drop(0, 7, 3.8), "#fff"),
  );
}

/** The band as narrow strips across it, painted from the farthest to the nearest. */
function mobiusBand(): Drawing {
  const steps = 72;
  const place = (step: number, side: number): Point => {
    const angle = (step / steps) * TURN;
    // The half turn is gathered at the front, where it shows.
    const twist = (Math.PI / 2) * Math.tanh(1.5 * (angle - Math.PI + 0.35));
    const reach = 37 + 7 * side * Math.cos(twist);
    return [reach * Math.sin(angle), -reach * Math.cos(angle) * 0.55 - 11 * side * Math.sin(twist)];
  };
  const nearness = (step: number): number => -Math.cos(((step + 0.5) / steps) * TURN);
  return range(steps)
    .toSorted((a, b) => nearness(a) - nearness(b))
    .map((step) => {
      const strip = polygon([place(step, -1), place(step + 1, -1), place(step + 1, 1), place(step, 1)]);
      const turn = (step / steps) * TURN;
      const lightness = 46 + 14 * nearness(step) - 14 * Math.cos(4 * turn);
      const colour = `hsl(${Math.round(262 + 66 * Math.sin(turn))},80%,${Math.round(lightness)}%)`;
      const along = (side: number): string => polyline([place(step, side), place(step + 1, side)]);
      return [
        flat(strip, colour),
        stroke(strip, colour, 0.5),
        stroke(along(-1) + along(1), GOLD.light, 2.2),
        step % 3 === 0 ? flat(oval(...place(step + 0.5, 0), 0.9), "#fff") : [],
      ];
    });
}

/** Relics of light, and those that should not be possible. */
export const WONDERS: Record<string, RelicArt> = {
  "caged-ember": relic(
    "ember",
    "rays",
    ground(39, 32),
    rod(oval(0, -36, 5), BRASS, 2.4),
    flat("M-26 30V-4C-26-38 26-38 26-4V30Z", FIRE.ink, 0.55),
    glow(0, 8, 42, FIRE.main, 1),
    flame(0, 6, 1.35),
    solid("M-14 29L-11 19L-2 15L10 18L15 29Z", JET, "flat", beam("M-8 28L-4 21L3 24L8 19", FIRE, 0.7)),
    mirrored(rod("M0-30C16-30 26-20 26-4V30", IRON, 2.8), rod("M0-30C8-28 12-18 12-4V30", IRON, 2)),
    rod("M-26-6Q0-1 26-6", BRASS, 2),
    solid("M-10-27Q0-37 10-27Z", BRASS),
    solid(box(-30, 29, 60, 8, 3), BRASS, "round"),
    glint(34, -14, 4, FIRE.main),
    glint(-34, 4, 3, FIRE.main),
  ),
  "rose-window": relic(
    "wine",
    "rays",
    glow(0, 0, 52, ROSE.light),
    solid(oval(0, 0, 39), STONE, "flat", groove(spokes(16, 34, 39), STONE, 0.7)),
    flat(oval(0, 0, 34), JET.shade),
    around(8, (i) => [
      turned(
        22.5,
        flat("M0-18L-8-33H8Z", SAPPHIRE.main),
        flat(oval(0, -29, 3.6), GOLD.light),
        stroke(oval(0, -29, 3.6), JET.ink, 1),
      ),
      flat("M0-8C-12-19-9-28 0-34C9-28 12-19 0-8Z", lit(i % 2 === 0 ? ROSE : RUBY, "ball")),
      flat("M0-9L-4-17L0-23L4-17Z", ICE.light),
      stroke("M0-23V-34M0-9L-4-17L0-23L4-17Z", JET.ink, 0.7),
      stroke("M0-8C-12-19-9-28 0-34C9-28 12-19 0-8Z", JET.ink, 1.6),
    ]),
    gem(0, 0, 9, GOLD, 8),
    glow(0, 0, 22, "#fff", 0.4),
    glint(-14, -18, 7),
  ),
  "lone-candle": relic(
    "night",
    "stars",
    glow(0, -22, 46, FIRE.main, 0.9),
    stroke(oval(0, -23, 18), FIRE.light, 0.7, 0.5),
    ground(39, 34),
    rod(oval(27, 24, 7), BRASS, 3),
    solid("M-28 30Q0 48 28 30Z", BRASS, "round"),
    solid(oval(0, 30, 28, 6), BRASS),
    solid("M-10-9Q0-5 10-11V26H-10Z", IVORY, "round", glow(0, -9, 18, FIRE.main, 0.7)),
    solid("M-11-9Q0-5 11-12V2Q9 6 7 2V-1Q5-3 4 0V9Q1 13-1 9V0Q-4-3-6 1Q-9 6-11 1Z", IVORY),
    solid("M-14 22H14L11 31Q0 34-11 31Z", BRASS, "round"),
    stroke("M0-7V-14", JET.ink, 1.5),
    flame(0, -22, 0.8),
  ),
  "klein-bottle": relic(
    "night",
    "tesseract",
    ground(40, 30),
    glow(-4, 16, 36, JADE.main, 0.6),
    glass(
      "M-15-16C-15-4-32 4-32 21C-32 44 20 44 20 21C20 6-1-2-3-16C-4-32 23-34 23-16C23-6 14-2 7 1L13 9C24 4 34-2 34-17C34-47-15-46-15-16Z",
      ICE,
      flat("M-34 17Q-20 12-6 17T22 16V42H-34Z", lit(JADE), 0.85),
      stroke("M-9-14C-10-40 28-40 28-17Q28-2 10 5", VIOLET.light, 4, 0.55),
      stroke(oval(-22, 25, 2) + oval(11, 26, 1.5) + oval(-17, 8, 1.3), "#fff", 0.7),
    ),
    glass("M7 1C-6 6-10 14-10 24Q-11 33-19 35Q-6 40 7 35Q-1 32-1 24C-1 16 4 12 13 9Z", VIOLET),
    moved(10, 5, 1, turned(-37, rod(oval(0, 0, 2.4, 6), GOLD, 1.4))),
    shine("M-27 18Q-26 9-18 2M-10-23Q-7-34 4-36", 2.2),
    glint(28, -31, 8),
  ),
  "mobius-band": relic(
    "sea",
    "stars",
    glow(0, 0, 46, JET.ink, 0.7),
    turned(-24, moved(0, -1, 1.04, mobiusBand())),
    glint(-26, -14, 7),
    glint(29, 12, 5),
  ),
  "empty-frame": relic(
    "wine",
    "lattice",
    rod("M-14-32L0-42L14-32", BRASS, 0.9),
    ball(0, -42, 1.8, SILVER),
    moved(
      0,
      3,
      1,
      turned(
        -5,
        flat(box(-22, -26, 44, 52), JET.ink, 0.85),
        glow(0, 0, 26, VIOLET.shade, 0.7),
        solid(
          box(-30, -34, 60, 68, 2) + box(-19, -23, 38, 46),
          GOLD,
          "flat",
          groove("M-30-34L-19-23M30-34L19-23M-30 34L-19 23M30 34L19 23" + box(-22, -26, 44, 52), GOLD, 0.8),
          dashed(box(-26, -30, 52, 60), GOLD.shade, 2.6, "1.6 2"),
        ),
        [-31, 31].map((y) => [
          [-27, 27].map((x) =>
            moved(
              x,
              y,
              1,
              around(5, () => ball(0, -4, 2.8, GOLD)),
              ball(0, 0, 2.6, RUBY),
            ),
          ),
          solid(`M-11 ${y}Q0 ${y - 11} 11 ${y}Q0 ${y + 9}-11 ${y}Z`, GOLD),
          gem(0, y, 2.8, ICE, 4),
        ]),
      ),
    ),
    glint(-20, -18, 6),
  ),
};

/** For a relic that this release has no picture of. */
export const PLAIN_RELIC = relic(
  "slate",
  "tesseract",
  ground(38, 28),
  glow(0, -2, 42, VIOLET.light, 0.6),
  gem(0, -2, 31, VIOLET),
  stroke("M0-2V29M0-2L-27-17.5M0-2L27-17.5", VIOLET.pale, 1, 0.6),
  glint(-14, -22, 9),
);
