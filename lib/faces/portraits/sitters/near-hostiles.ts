import { BODY, EYES, HEAD, MOUTH } from "../parts";
import type { Sitter } from "../portrait";

/** The hostiles of Free Flight's first two zones, each in the paint of their ship. */
export const NEAR_HOSTILES: Record<string, Sitter> = {
  "scrap-magpie": {
    colours: ["#2c3450", "#3c6a9a", "#8a8478", "#b4452a", "#ff9a3c"],
    backdrop: "diamonds",
    parts: [
      BODY.coat,
      `
      hair 0,-96 10,-68 28,-86 26,-58 48,-64 36,-36 0,-30
      skin 0,-64 24,-58 36,-34 36,-4 44,18 24,18 20,38 0,30
      skin+ 0,-64 24,-58 16,-38 0,-32
      white 16,-4 35,-8 38,12 22,12 18,30 0,44 0,20`,
      EYES.goggles,
      `
      steel+ 0,-14 13,-2 0,32
      steel-- 6,4 13,-2 0,32 0,22
      glow+ o 26 58 4
      steel++ o 38 66 3.5`,
    ],
  },
  "toll-keeper": {
    colours: ["#d8a080", "#5a4030", "#7d7466", "#c8761c", "#ffb23c"],
    backdrop: "clubs",
    parts: [
      BODY.uniform,
      `
      skin- 0,10 32,4 30,28 0,40`,
      HEAD.round,
      EYES.sleepy,
      MOUTH.frown,
      `
      hair 0,2 12,1 24,7 27,16 14,10 0,8
      cloth 0,-82 30,-80 32,-44 0,-42
      cloth+ 0,-82 30,-80 28,-72 0,-72
      trim 0,-56 31,-57 32,-46 0,-44
      ink 0,-46 34,-47 28,-35 0,-31
      glow+ o 0 -64 6
      !white -92,72 92,40 92,54 -92,86
      !trim -70,68 -44,64 -52,79 -78,84
      !trim -14,58 12,54 4,69 -22,74
      !trim 42,49 68,44 60,60 34,64`,
    ],
  },
  "pale-moth": {
    colours: ["#ece6da", "#d0c8b8", "#6b4a8c", "#b9b4a6", "#ff7ad0"],
    backdrop: "hearts",
    parts: [
      `
      trim 20,20 44,-40 88,-60 86,0 64,24 84,56 40,70
      trim- 20,20 86,0 64,24
      cloth o 68 -22 11
      glow+ o 68 -22 5`,
      BODY.shroud,
      `
      skin 0,20 30,6 50,20 40,28 48,42 30,42 26,58 12,50 0,64
      hair 6,-54 14,-80 30,-100 50,-104 40,-96 44,-90 32,-86 34,-78 22,-74 22,-66 12,-56
      skin+ 0,-58 22,-52 32,-30 28,0 12,22 0,27
      hair 32,-30 28,0 12,22 20,-2
      ink 6,-14 12,-30 28,-34 30,-16 18,-5
      glow-- 10,-14 14,-27 26,-30 27,-17 18,-8.5
      glow++ o 21 -23 2.6
      cloth 0,11 4,12 0,16`,
    ],
  },
  "two-bit-wasp": {
    colours: ["#e0b020", "#3a3a3c", "#3a3a3c", "#e0b020", "#ffd23c"],
    backdrop: "clubs",
    parts: [
      `
      white- 30,36 56,-16 86,-34 80,6
      white-- 30,36 86,-34 66,2`,
      BODY.armour,
      `
      hair+ 8,-58 18,-90 46,-98 46,-94 21,-86 13,-56
      skin 0,-66 24,-60 37,-36 32,0 14,24 0,28
      hair 0,-58 27,-55 31,-47 0,-49
      hair 0,-41 10,-41 4,-30 0,-28
      ink 6,-16 20,-38 38,-38 36,-10 20,-2
      trim-- 11,-16 22,-34 34,-34 33,-12 20,-6
      glow++ 22,-30 30,-31 18,-18
      hair 0,6 12,6 8,16 0,14
      steel+ 12,6 22,10 16,30 4,38 12,22`,
    ],
  },
  "claim-jumper": {
    colours: ["#d09a70", "#7a3a1c", "#5c6e78", "#d86a1c", "#ff8a3c"],
    backdrop: "diamonds",
    parts: [
      `
      !steel+ 58,80 58,-84 61,-84 61,80
      !trim 61,-84 90,-70 61,-56
      hair 28,-20 40,-12 44,34 36,46 32,10`,
      BODY.suit,
      HEAD.oval,
      EYES.sharp,
      `
      trim 0,-5 30,-8 26,12 12,30 0,46
      trim+ 0,-5 30,-8 14,6 0,8
      white o 12 16 2
      white o 0 28 2
      cloth+ 0,-74 22,-68 34,-46 46,-40 44,-35 0,-36
      cloth- 0,-42 46,-40 44,-35 0,-34
      steel-- o 0 -56 12
      glow++ o 0 -56 8`,
    ],
  },
  "slag-hauler": {
    colours: ["#b87c5c", "#3a2820", "#6a5a48", "#a02c1c", "#ff6a2e"],
    backdrop: "clubs",
    parts: [
      `
      steel-- 52,50 52,-30 68,-38 68,50
      glow+ 52,-30 68,-38 68,-33 52,-25`,
      BODY.armour,
      HEAD.square,
      EYES.stern,
      `
      steel- 0,-6 14,-4 26,14 16,34 0,36
      steel-- o 28 18 12
      trim o 28 18 7
      ink 0,8 9,8 9,11 0,11
      ink 0,15 10,15 10,18 0,18
      ink 0,22 9,22 9,25 0,25
      cloth+ 0,-88 30,-86 38,-40 0,-38
      cloth- 30,-86 38,-40 26,-40
      ink 0,-70 22,-70 23,-54 0,-54
      glow 0,-66 19,-66 19.5,-58 0,-58`,
    ],
  },
  "dust-devil": {
    colours: ["#b0583c", "#e8d0a0", "#b09468", "#5a2c1c", "#ffb060"],
    backdrop: "hearts",
    parts: [
      BODY.shroud,
      `
      hair 22,-52 44,-62 48,-96 62,-62 52,-42 30,-34
      hair- 48,-96 62,-62 52,-42 52,-62`,
      HEAD.gaunt,
      EYES.goggles,
      `
      cloth 0,-72 24,-66 36,-46 34,-30 0,-36
      !cloth+ -34,-50 18,-68 30,-58 -35,-36
      cloth 0,-3 34,-6 34,16 0,40
      !cloth+ -34,-4 34,6 30,18 -32,6
      !cloth- 28,14 62,4 90,14 64,16 80,30 34,26`,
    ],
  },
  assayer: {
    colours: ["#d8c4a8", "#a8aca4", "#1c6a4a", "#d0b060", "#7dff8a"],
    backdrop: "clubs",
    parts: [
      `
      trim 0,-92 3,-84 66,-78 66,-75 2,-79 2,-56 0,-56
      trim- 65,-76 67,-76 80,-44 78,-44 66,-72 54,-44 52,-44
      trim+ 50,-44 82,-44 74,-35 58,-35
      glow+ 60,-45 66,-54 72,-45`,
      BODY.coat,
      `
      hair 24,-46 42,-42 38,-32 44,-24 28,-16`,
      HEAD.gaunt,
      EYES.sleepy,
      MOUTH.frown,
      `
      glow--- 0,-44 28,-46 38,-30 0,-33
      trim 0,-47 28,-49 29,-45 0,-43
      !trim o 16 -17 14
      !ink o 16 -17 11
      !glow o 16 -17 9
      !ink o 16 -17 4
      !white+ o 12 -21 2`,
    ],
  },
};
