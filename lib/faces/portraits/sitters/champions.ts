import { BODY, EYES, HAIR, HEAD, HOOD, MOUTH, rays } from "../parts";
import type { Sitter } from "../portrait";

/** Card Combat's hard rivals. */
export const CHAMPIONS: Record<string, Sitter> = {
  "red-talon": {
    colours: ["#e6c0a8", "#241820", "#a81c2c", "#e8d8b0", "#ff5a5a"],
    backdrop: "diamonds",
    parts: [
      HAIR.long,
      BODY.uniform,
      HEAD.gaunt,
      EYES.sharp,
      MOUTH.smirk,
      HAIR.parted,
      `
      hair 1,7 10,4 24,0 12,7.5 1,9
      hair 0,20 5,20 0,42
      !ink -26,-26 -5,-23 -9,-9 -22,-9
      !ink -28,-20 -28,-23 22,-48 24,-46
      !white 6,-70 30,-100 68,-100 84,-78 58,-86 34,-76
      !white-- 6,-70 40,-90 84,-78 58,-84 34,-74
      cloth 0,-82 22,-76 36,-58 66,-62 48,-40 0,-36
      cloth+ 0,-82 22,-76 20,-56 0,-48
      trim 0,-40 46,-44 66,-62 50,-39 0,-35`,
    ],
  },
  sovereign: {
    colours: ["#dcae90", "#eceef6", "#1c2858", "#f0c050", "#8ab4ff"],
    backdrop: "spades",
    parts: [
      BODY.uniform,
      HEAD.square,
      EYES.stern,
      MOUTH.frown,
      `
      hair 28,-36 38,-30 46,8 30,26 16,10 28,-4
      hair- 46,8 30,26 32,6`,
      HAIR.moustache,
      `
      trim 0,-98 22,-92 44,-66 84,-42 40,-40 0,-36
      cloth 0,-93 20,-88 41,-63 72,-45 40,-44 0,-40
      cloth+ 0,-93 20,-88 24,-44 0,-40
      trim+ 0,-84 4,-71 15,-67 4,-63 0,-48
      glow+ o 0 -67 3.5`,
    ],
  },
  eclipse: {
    colours: ["#2a2840", "#14121e", "#2c2a48", "#c8c8e8", "#f0e0b0"],
    backdrop: "diamonds",
    parts: [
      rays("glow", 9, 80, 0.38),
      `
      glow++ o 0 -22 64
      ink o 0 -22 60`,
      BODY.shroud,
      HOOD.back,
      `
      skin+ 0,-52 26,-42 29,-12 18,14 0,30
      !white -2,-52 -26,-42 -29,-12 -18,14 -2,29 -13,6 -17,-14 -13,-36`,
      EYES.lit,
      HOOD.front,
    ],
  },
  "iron-verdict": {
    colours: ["#7c8698", "#e6e2da", "#2a2230", "#b82c34", "#ff8a5c"],
    backdrop: "clubs",
    parts: [
      BODY.robe,
      `
      hair- 0,-74 30,-68 46,-44 54,44 30,48 0,0
      hair o 42 -36 11
      hair o 45 -16 11
      hair o 46 4 11
      hair o 46 24 11
      hair-- o 43 -35 4
      hair-- o 46 -15 4
      hair-- o 47 5 4
      hair-- o 47 25 4
      white 1,34 10,32 14,66 2,66`,
      HEAD.square,
      MOUTH.grille,
      `
      ink 0,-28 33,-30 33,-12 0,-11
      glow+ 0,-21.5 29,-23 29,-19 0,-18
      steel++ o 26 10 1.8
      steel++ o 20 21 1.8
      hair 0,-74 28,-68 36,-42 20,-46 0,-42
      hair+ 0,-74 28,-68 22,-58 0,-60`,
    ],
  },
  redshift: {
    colours: ["#b8a0d0", "#d8283c", "#282434", "#d8283c", "#ff6a6a"],
    backdrop: "spades",
    parts: [
      `
      steel- 56,-48 66,-66 76,-48 66,-30
      steel- 48,-48 66,-58 84,-48 66,-38
      steel o 66 -48 10
      glow+ o 66 -48 4
      skin- 26,-24 56,-24 30,0`,
      BODY.armour,
      HEAD.gaunt,
      EYES.lit,
      MOUTH.smirk,
      `
      ink 7,-33 21,-41 19,-33 11,-30
      glow+ 10,-33 19,-38 17.5,-34
      hair 0,-102 8,-86 12,-92 14,-60 6,-48 0,-38
      hair+ 0,-102 5,-64 0,-38
      hair- 15,-7 26,-9 24,-5 15,-4`,
    ],
  },
};
