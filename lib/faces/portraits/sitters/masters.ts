import { BODY, EYES, HAIR, HEAD, HOOD, MOUTH, rays } from "../parts";
import type { Sitter } from "../portrait";

/** The ladder's top four. */
export const MASTERS: Record<string, Sitter> = {
  "old-yew": {
    colours: ["#a07850", "#2f9a58", "#4a3828", "#e05050", "#4ee59a"],
    backdrop: "clubs",
    parts: [
      `
      skin- 12,-54 22,-78 14,-102 22,-102 30,-82 44,-92 48,-106 53,-90 38,-74 58,-72 74,-88 66,-66 36,-62 26,-46
      hair+ 46,-80 60,-96 70,-98 62,-82
      hair+ 0,-98 9,-82 0,-62`,
      HAIR.long,
      `
      hair+ 36,-46 60,-54 72,-42 50,-34
      hair 40,-24 64,-26 74,-10 50,-10
      hair+ 42,0 64,4 68,22 48,14`,
      BODY.shroud,
      HEAD.gaunt,
      EYES.lit,
      MOUTH.smile,
      `
      skin-- 8,-46 10,-46 9,-30 7,-28
      skin-- 17,-44 19,-44 20,-31 18,-30
      skin-- 19,-6 21,-6 15,16 14,14
      hair 0,-66 24,-62 36,-36 24,-46 18,-42 12,-52 0,-44
      trim o 26 -54 4
      trim o 33 -47 3
      trim o 48 -28 3.5`,
    ],
  },
  isochron: {
    colours: ["#d8c0b0", "#dfe6f4", "#1c3c78", "#b79bff", "#38d6f5"],
    backdrop: "spades",
    parts: [
      `
      cloth- 10,40 40,-20 62,-34 56,20 40,50
      trim- 40,-20 62,-34 58,-24 44,-14`,
      BODY.robe,
      `
      hair 24,-44 38,-38 40,4 28,14`,
      HEAD.gaunt,
      EYES.stern,
      MOUTH.frown,
      `
      hair 0,22 7,22 4,46 0,54
      trim+ 0,-14 5,-13 26,-13 24,-2 8,-2 4,-11 0,-12
      glow+ 7,-11 23.5,-11 22.5,-4 9.5,-4
      cloth 0,-100 26,-100 36,-92 29,-42 0,-38
      cloth+ 0,-100 26,-100 18,-44 0,-42
      trim 0,-47 30,-51 29,-42 0,-38
      trim+ 0,-92 13,-92 2,-73 13,-54 0,-54
      glow+ 0,-86 7,-86 0,-75
      glow+ 0,-66 8,-57 0,-57`,
    ],
  },
  cantor: {
    colours: ["#f6e4ea", "#b92f6f", "#521240", "#ffd08a", "#ff6b9d"],
    backdrop: "hearts",
    parts: [
      rays("trim", 5, 88, 0.2),
      BODY.robe,
      `
      hair- 0,-72 30,-64 62,-52 76,-24 70,14 44,34 0,30
      trim+ 36,-46 56,-48 68,-34 69,-10 60,10 50,16 38,4
      trim- 68,-34 69,-10 60,10 50,16 62,-12
      ink 41,-25 46,-22 51,-25 46,-19
      ink 56,-26 61,-23 66,-27 61,-20
      ink 53,-6 57,-1 53,7 49,-1
      hair 0,-70 26,-64 39,-38 38,4 24,30 0,30`,
      HEAD.oval,
      EYES.shut,
      `
      hair 0,6 5,8 6,14 0,21
      ink 0,8.5 3.5,10 4,14 0,18
      glow 15,-9 18,-2 15,3 12,-2
      trim 0,-74 10,-60 30,-60 33,-42 14,-46 0,-38
      trim+ 0,-74 10,-60 0,-38
      glow- 0,-53 4,-57 8,-53 0,-43`,
    ],
  },
  aeon: {
    colours: ["#cfeaf6", "#9cecfb", "#33288a", "#b79bff", "#38d6f5"],
    backdrop: "spades",
    parts: [
      `
      trim 20,-56 42,-66 54,-84 50,-106 68,-84 64,-56 40,-34
      trim+ 50,-106 68,-84 64,-56 58,-80
      trim- 40,-26 66,-34 80,-54 82,-26 62,-8 42,-6`,
      BODY.shroud,
      HOOD.back,
      `
      hair 22,-30 34,-20 36,30 26,66 20,20`,
      HEAD.gaunt,
      EYES.lit,
      MOUTH.flat,
      HOOD.front,
      `
      ink 0,-46 6,-36 0,-26
      glow+ 0,-43 3.5,-36 0,-29
      glow- 15,-8 17,-8 13,14 12,14
      glow+ 0,-84 3,-73 10,-70 3,-67 0,-58`,
    ],
  },
};
