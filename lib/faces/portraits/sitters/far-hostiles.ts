import { BODY, EYES, HAIR, HEAD, HOOD, MOUTH } from "../parts";
import type { Sitter } from "../portrait";

/** The hostiles of Free Flight's last two zones, each in the paint of their ship. */
export const FAR_HOSTILES: Record<string, Sitter> = {
  firebrand: {
    colours: ["#8a4c34", "#ff7a1c", "#5a1c18", "#e07a1c", "#ff6a1c"],
    backdrop: "diamonds",
    parts: [
      `
      glow- 0,-106 14,-76 30,-96 34,-66 56,-78 48,-44 68,-44 46,-10 56,8 26,20 0,10
      hair+ 0,-86 10,-64 24,-76 26,-54 44,-56 36,-30 46,-20 0,0`,
      BODY.armour,
      HEAD.oval,
      EYES.lit,
      MOUTH.grin,
      `
      hair++ 0,-68 16,-58 30,-44 18,-46 0,-36
      trim+ 18,-6 27,-8 20,6
      trim+ 0,20 3,21 0,27`,
    ],
  },
  "ash-widow": {
    colours: ["#dcd4dc", "#34303c", "#3a3442", "#b01c24", "#ff3c4a"],
    backdrop: "spades",
    parts: [
      `
      hair+ 20,-40 52,-86 80,-70 52,-78 28,-34
      hair+ 26,-26 66,-54 88,-24 65,-46 30,-18
      hair+ 28,-8 68,-18 86,22 66,-10 30,0`,
      HAIR.long,
      BODY.gown,
      HEAD.oval,
      `
      trim 0,9.5 3,8 9,11 4,16 0,17
      hair+ 0,-66 26,-60 36,-34 33,-2 24,-8 16,-1 8,-7 0,-2`,
      EYES.lit,
      `
      glow+ o 9 -31 2.4
      glow+ o 21 -35 2
      trim 0,-62 8,-62 1.5,-52 8,-42 0,-42`,
    ],
  },
  flashpoint: {
    colours: ["#c8c0b4", "#c0281c", "#c8c0b4", "#c0281c", "#ff8a4a"],
    backdrop: "diamonds",
    parts: [
      `
      trim 30,-50 70,-86 56,-50 76,-52 42,-8
      trim+ 30,-50 70,-86 44,-42`,
      BODY.suit,
      `
      skin+ 0,-70 26,-64 40,-40 40,0 22,26 0,36
      skin- 40,-10 40,0 22,26 0,36 24,10
      trim 0,-71 12,-68 5,-40 0,-36
      ink 0,-30 38,-42 35,-10 14,4 0,0
      glow-- 0,-26 34,-37 32,-12 14,0 0,-3
      !glow++ -4,-27 12,-29 3,-17 12,-17 -10,0 -3,-12 -12,-12
      ink 0,14 10,13 8,17 0,18
      ink 0,22 7,21 5,25 0,26`,
    ],
  },
  bellows: {
    colours: ["#8a7a6c", "#2e2a28", "#4a4440", "#d0501c", "#ffa02e"],
    backdrop: "hearts",
    parts: [
      BODY.chassis,
      `
      hair+ 0,-92 13,-92 10,-60 0,-60
      trim 0,-96 16,-96 16,-88 0,-88
      glow+ 0,-108 8,-97 0,-97
      trim- 30,-30 46,-38 50,-28 60,-32 62,-20 70,-20 70,10 62,10 60,22 50,18 46,28 28,20
      trim+ 46,-38 50,-28 50,18 46,28
      trim+ 60,-32 62,-20 62,10 60,22
      skin 0,-66 22,-60 36,-38 40,0 28,24 0,32
      skin+ 0,-66 22,-60 24,-42 0,-38
      ink 6,-30 28,-32 26,-19 9,-20
      glow+ 10,-26 24,-28 23,-22 11,-22
      ink o 0 6 18
      glow o 0 6 14
      glow++ o 0 8 7
      hair 3,-10 6,-10 6,22 3,22`,
    ],
  },
  "null-choir": {
    colours: ["#c8e8e4", "#1c2a30", "#2c5864", "#3cd0b0", "#3cffd0"],
    backdrop: "spades",
    parts: [
      `
      steel- 68,-40 74,-50 80,-40 80,80 68,80
      steel 54,-62 60,-72 66,-62 66,80 54,80
      steel+ 40,-82 46,-92 52,-82 52,80 40,80
      glow+ 71,-24 74,-32 77,-24
      glow+ 57,-44 60,-52 63,-44
      glow+ 43,-62 46,-70 49,-62`,
      BODY.shroud,
      HOOD.back,
      HEAD.gaunt,
      `
      cloth- 0,-28 28,-30 28,-12 0,-14
      glow 0,-22 28,-22 28,-20 0,-20
      glow 13,-12 16,-12 14,4
      ink 0,7 6,10 7,19 0,28
      glow+ 0,11 3,13 3.5,19 0,24`,
      HOOD.front,
    ],
  },
  "hollow-shepherd": {
    colours: ["#ddd6e8", "#b0a8d8", "#40346a", "#b0a8d8", "#a07aff"],
    backdrop: "spades",
    parts: [
      BODY.shroud,
      HOOD.back,
      `
      hair- 18,-52 36,-72 60,-70 74,-48 70,-20 52,-10 42,-22 54,-24 60,-36 54,-52 40,-52 30,-36
      hair+ 18,-52 36,-72 60,-70 74,-48 56,-62 38,-62
      skin 0,-60 20,-56 30,-34 26,-8 14,8 11,34 0,40
      skin+ 0,-60 20,-56 8,-26 5,24 0,26
      ink 9,-26 26,-32 24,-14 14,-10
      glow+ o 18 -20 3.2
      ink 2,20 7,16 6,30 2,32
      glow- 0,-50 4,-42 0,-34`,
    ],
  },
  "event-horizon": {
    colours: ["#16161e", "#5a3cb0", "#2c2644", "#5a3cb0", "#8a5aff"],
    backdrop: "spades",
    parts: [
      BODY.armour,
      `
      glow o 0 -24 52
      glow++ o 0 -24 46
      glow+++++ o 0 -24 41
      ink o 0 -24 38
      !glow -90,2 -40,-16 -36,-8 38,-24 40,-32 90,-34 50,-10 -36,6
      !glow++++ -78,-1 -36,-5 40,-21 78,-31 44,-16 -36,0
      glow++++ 8,-38 22,-43 19,-35 11,-34`,
    ],
  },
  parallax: {
    colours: ["#ccd6ec", "#4a3cc0", "#3a3090", "#aab4c8", "#5a8aff"],
    backdrop: "clubs",
    parts: [
      `
      !trim-- -30,-62 -56,-58 -70,-38 -69,-10 -62,10 -48,26 -28,20
      !hair+ -30,-66 -58,-64 -74,-40 -56,-46 -30,-42
      !ink -42,-16 -66,-25 -62,-11 -48,-9
      !glow+ -46,-15.5 -62.5,-21 -60,-13.5 -49,-12
      !ink -34,12 -54,11 -54,13.5 -34,14
      !glow- 30,-62 56,-58 70,-38 69,-10 62,10 48,26 28,20
      !hair- 30,-66 58,-64 74,-40 56,-46 30,-42
      !ink 42,-16 66,-25 62,-11 48,-9
      !white 46,-15.5 62.5,-21 60,-13.5 49,-12
      !ink 34,12 54,11 54,13.5 34,14`,
      BODY.uniform,
      HEAD.oval,
      EYES.lit,
      MOUTH.smirk,
      HAIR.swept,
    ],
  },
};
