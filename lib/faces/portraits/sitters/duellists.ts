import { BODY, EYES, HAIR, HEAD, MOUTH } from "../parts";
import type { Sitter } from "../portrait";

const HELMET = `
  cloth+ 0,-72 26,-66 41,-44 43,-6 34,14 29,-10 28,-36 0,-42
  cloth++ 0,-72 26,-66 22,-50 0,-50
  trim 0,-73 7,-72 6,-41 0,-42
  steel- 37,-28 48,-24 48,-4 37,2`;

/** Card Combat's easy and normal rivals. */
export const DUELLISTS: Record<string, Sitter> = {
  gnat: {
    colours: ["#e9b48a", "#6a3a20", "#d8742c", "#f4f0e6", "#7fd8ff"],
    backdrop: "spades",
    parts: [
      `
      steel 20,-62 36,-92 38,-91 24,-60
      glow+ o 38 -93 5`,
      BODY.suit,
      HEAD.round,
      EYES.wide,
      MOUTH.smile,
      `
      hair 0,-44 28,-42 22,-33 14,-38 6,-33 0,-37`,
      HELMET,
      `
      !white 16,-2 28,-6 30,0 18,4
      !steel-- -44,0 -40,0 -30,14 -16,16 -16,19 -32,17
      !ink o -15 17 3.5`,
    ],
  },
  drifter: {
    colours: ["#c98f68", "#d4d4dc", "#3c5a78", "#b8523c", "#ffb870"],
    backdrop: "hearts",
    parts: [
      BODY.coat,
      HEAD.square,
      EYES.sleepy,
      HAIR.beard,
      HAIR.moustache,
      `
      trim 0,-78 20,-74 33,-58 35,-42 0,-44
      trim+ 0,-78 20,-74 14,-54 0,-54
      trim- 0,-54 36,-52 37,-37 0,-39
      trim-- 10,-53 12,-53 12,-39 10,-39
      trim-- 23,-52 25,-52 25,-38 23,-38
      !ink 6,12 40,24 40,28 5,15
      !trim-- 36,14 52,14 50,32 39,32
      !glow+ 38,13 50,13 49,17 39,17
      !white- 44,8 50,-2 47,-12 56,-2 50,8`,
    ],
  },
  flicker: {
    colours: ["#f0c8a8", "#ff8a2c", "#34303f", "#e84a2c", "#ffb43c"],
    backdrop: "diamonds",
    parts: [
      BODY.coat,
      `
      !trim -34,-20 -48,-54 -36,-50 -38,-84 -20,-70 -4,-106 10,-78 30,-96 30,-66 48,-72 36,-20`,
      HEAD.oval,
      EYES.sharp,
      MOUTH.grin,
      `
      !hair -30,-28 -32,-62 -18,-56 -4,-90 8,-62 24,-76 24,-54 34,-52 30,-28 20,-44 6,-36 -2,-46 -14,-38 -20,-44
      !glow+ -12,-50 -4,-70 4,-52 14,-58 8,-44 -2,-50
      steel+ o 35 -8 2.5
      !white- 58,80 61,40 64,40 62,80
      !trim 62,44 53,32 62,8 71,32
      !glow+ 62,42 58,34 62,22 66,34`,
    ],
  },
  "rust-bucket": {
    colours: ["#a8683c", "#6a4028", "#6f7a70", "#d8a030", "#8dffb0"],
    backdrop: "clubs",
    parts: [
      BODY.chassis,
      `
      steel- 0,-88 26,-80 44,-54 46,-24 42,-24 40,-53 24,-76 0,-84
      skin 0,-62 28,-62 39,20 0,24
      skin+ 0,-62 16,-62 20,22 0,24
      skin- 0,16 42,14 43,24 0,28
      hair 0,-50 30,-50 30.5,-46 0,-46
      steel+ o 40 -24 5
      !steel 8,-60 26,-58 28,-38 10,-40
      !ink o 13 -55 1.3
      !ink o 24 -42 1.3
      !steel+ o -15 -22 14
      !ink o -15 -22 11
      !glow o -15 -22 7
      !glow+++ o -17 -24 2.5
      !ink o 17 -19 7
      !glow- o 17 -19 3.5
      ink 0,0 19,0 19,11 0,11
      !trim+ -16,1 -10,1 -10,8 -16,8
      !trim+ -7,1 -1,1 -1,8 -7,8
      !trim+ 10,1 16,1 16,8 10,8`,
    ],
  },
  tumbleweed: {
    colours: ["#d9a070", "#c8a060", "#8a4a30", "#3cb0a0", "#b48aff"],
    backdrop: "diamonds",
    parts: [
      `
      hair 24,-40 54,-32 44,-22 58,-10 44,-6 52,10 28,8`,
      BODY.coat,
      `
      trim 0,32 22,22 28,36 0,66
      trim+ 0,32 22,22 24,28 0,42`,
      HEAD.oval,
      EYES.goggles,
      MOUTH.grin,
      `
      !ink 2,9 6,8.5 6,13 2,13.5
      cloth 0,-80 12,-88 26,-82 32,-50 0,-46
      cloth+ 0,-80 12,-88 14,-56 0,-54
      trim- 0,-58 31,-60 32,-50 0,-46
      cloth+ 0,-48 40,-52 74,-66 66,-44 36,-36 0,-36
      cloth- 0,-40 36,-40 70,-54 66,-44 36,-34 0,-35
      glow+ 0,-68 6,-57 0,-48`,
    ],
  },
  kestrel: {
    colours: ["#a86c48", "#2a1c20", "#5a7498", "#e8a040", "#ffd870"],
    backdrop: "diamonds",
    parts: [
      `
      white 34,-36 50,-76 68,-94 62,-52
      trim 38,-26 60,-56 82,-64 64,-30
      white- 40,-14 62,-32 82,-32 62,-10`,
      BODY.suit,
      HEAD.oval,
      EYES.sharp,
      MOUTH.smirk,
      HELMET,
      `
      ink 13,-10 18,-11 17,4
      trim+ 0,-56 16,-46 0,-24
      ink 14,-54 28,-56 22,-47`,
    ],
  },
  vanguard: {
    colours: ["#7a4a34", "#e8e8f0", "#24487a", "#e8c060", "#5fd8ff"],
    backdrop: "clubs",
    parts: [
      `
      steel+ 52,-56 66,-66 80,-56 66,-48
      glow+ o 66 -57 3
      steel+ 60,-10 72,-18 84,-10 72,-3
      glow+ o 72 -11 2.6
      hair 0,-62 30,-56 40,-28 40,8 26,14 0,0`,
      BODY.uniform,
      HEAD.oval,
      EYES.stern,
      MOUTH.lips,
      HAIR.parted,
      `
      !cloth -32,-44 -30,-64 4,-76 40,-68 50,-48 30,-46 0,-50
      !cloth+ -30,-64 4,-76 40,-68 0,-62
      !trim -20,-68 -11,-60 -20,-50 -28,-60
      !glow 5,-26 32,-28 30,-26 7,-24 7,-10 28,-10 28,-8 5,-8
      !steel+ 29,-28 38,-26 38,-6 29,-6`,
    ],
  },
  nightjar: {
    colours: ["#c89878", "#1e1a2c", "#3f3560", "#2c9a94", "#7affd8"],
    backdrop: "hearts",
    parts: [
      BODY.coat,
      HEAD.oval,
      EYES.sharp,
      `
      trim- 0,-6 30,-10 28,12 14,34 0,52
      trim 0,-6 30,-10 16,8 0,12
      cloth+ 18,44 30,2 52,-8 46,36
      cloth- 18,44 30,2 32,34
      cloth 0,-74 14,-82 28,-74 33,-46 0,-44
      cloth+ 0,-74 14,-82 12,-52 0,-52
      trim 0,-55 32,-56 33,-46 0,-44
      !cloth- -66,-50 -30,-48 30,-48 68,-32 30,-30 0,-33 -36,-38
      !glow- -26,-54 -42,-84 -56,-92 -46,-66`,
    ],
  },
  rampart: {
    colours: ["#9aa6b8", "#4a5468", "#56688a", "#d0a848", "#6ab8ff"],
    backdrop: "clubs",
    parts: [
      BODY.armour,
      `
      skin 0,-86 8,-86 8,-72 18,-72 18,-86 38,-86 38,-56 34,-50 38,18 20,34 0,38
      skin+ 0,-86 8,-86 8,-72 14,-54 0,-52
      skin- 34,-50 38,18 20,34 24,-8
      trim 0,-54 38,-57 35,-46 0,-43
      ink 0,-27 30,-29 29,-16 6,-14 5,18 0,20
      glow+ 9,-24 25,-25 24,-19 10,-18
      hair 13,-2 16,-2 16,18 13,20
      hair 21,-4 24,-4 24,13 21,16
      trim+ o 24 -50 2
      trim+ o 10 -49 2`,
    ],
  },
  slipstream: {
    colours: ["#e8bc94", "#38c8e8", "#e8e4f0", "#e83c78", "#ff7ab8"],
    backdrop: "hearts",
    parts: [
      `
      !hair- 0,-66 50,-76 88,-64 60,-56 86,-38 56,-36 74,-14 30,-20`,
      BODY.suit,
      HEAD.oval,
      MOUTH.smirk,
      `
      !hair -32,-24 -34,-52 -16,-70 20,-76 66,-72 36,-58 52,-48 26,-44 -4,-46 -22,-40
      !hair+ -34,-52 -16,-70 20,-76 66,-72 0,-62
      ink 0,-28 38,-31 33,-10 10,-6 0,-13
      glow- 0,-25.5 35,-28 31,-12 10,-8.5 0,-15.5
      !glow++ -26,-27 -16,-26 -24,-11 -30,-13
      !glow++ 8,-26 12,-26 5,-12 2,-14
      !trim 14,34 50,22 88,26 66,34 84,44 44,40`,
    ],
  },
};
