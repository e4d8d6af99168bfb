import { range } from "@/lib/engine/core/list";
import { polar, trim, TURN } from "../svg";
import type { Part } from "./portrait";

const NECK = `
  skin- 0,10 14,10 15,42 0,58
  skin-- 0,10 14,10 14,24 0,36`;

export const BODY = {
  coat: `
    cloth 0,40 22,34 66,48 80,80 0,80
    cloth- 66,48 80,80 56,80 ${NECK}
    white- 0,50 15,38 18,44 6,80 0,80
    cloth+ 15,28 28,26 44,46 32,52 38,60 8,80 16,48
    trim 15,28 19,28 20,48 12,80 8,80 16,48`,
  robe: `
    cloth 0,38 22,30 56,44 76,80 0,80
    cloth- 44,52 56,44 76,80 52,80 ${NECK}
    cloth-- 0,50 15,38 22,42 0,74
    trim 15,30 26,30 30,44 6,80 0,80 0,68 17,44
    trim+ 15,30 26,30 17,44`,
  armour: `
    cloth- 0,36 26,32 56,46 60,80 0,80 ${NECK}
    cloth 0,54 26,40 44,54 40,80 0,80
    cloth+ 0,54 26,40 22,62 0,70
    cloth+ 38,38 66,32 88,54 52,56
    cloth 52,56 88,54 88,70 50,70
    trim 50,70 88,70 86,80 48,80
    trim 0,44 16,32 22,18 32,22 30,42 0,58
    glow 0,64 6,71 0,79`,
  suit: `
    cloth 0,40 30,36 64,48 78,80 0,80
    cloth+ 30,36 64,48 44,56
    cloth- 64,48 78,80 58,80 ${NECK}
    trim 34,44 44,44 42,80 32,80
    steel-- 15,30 30,28 34,36 0,50 0,44 15,38
    steel+ 0,46 22,40 34,30 38,40 26,52 0,58
    steel- 0,58 26,52 38,40 37,46 26,57 0,63
    ink 0,67 16,67 16,80 0,80
    glow o 8 73 2.6`,
  uniform: `
    cloth 0,40 22,36 64,46 76,80 0,80
    cloth+ 0,50 26,46 32,80 0,80 ${NECK}
    cloth- 0,42 16,26 21,27 23,44 0,54
    trim 0,40 16,24 21,25 21,29 0,45
    trim+ 36,38 66,38 78,50 44,48
    trim- 44,48 78,50 80,66 74,54 71,66 66,54 62,64 58,53 53,61
    trim o 16 60 3
    trim o 17 72 3`,
  gown: `
    skin 0,40 16,38 52,52 60,80 0,80 ${NECK}
    cloth 0,76 36,50 62,54 72,80 0,80
    trim 0,72 32,44 70,26 60,54 36,58 4,80 0,80
    trim+ 32,44 70,26 44,50
    trim 0,42 14,34 15,39 0,49
    glow 0,47 4,54 0,62`,
  chassis: `
    steel-- 0,10 13,10 13,48 0,48
    steel 0,30 16,30 16,34 0,34
    steel 0,38 16,38 16,42 0,42
    cloth 0,46 46,42 54,80 0,80
    cloth+ 0,46 46,42 38,54 0,56
    cloth- 50,42 74,44 86,62 84,80 56,80
    trim 50,42 74,44 80,53 52,52
    ink o 0 71 10
    glow o 0 71 6.5
    steel+ o 36 66 2.4`,
  shroud: `
    cloth- 0,20 30,18 58,42 80,80 0,80
    cloth 0,44 34,22 52,40 30,64 0,74
    cloth+ 0,44 34,22 38,30 0,54
    cloth-- 40,62 54,46 60,80 44,80
    trim 0,56 8,65 0,77`,
} satisfies Record<string, Part>;

const EARS = `
  skin- 27,-22 36,-26 37,-12 29,-1`;
const NOSE = `
  skin- 0,-20 3,-17 6.5,0 0,3
  skin+ 0,-20 2,-3 0,0`;

export const HEAD = {
  oval: `${EARS}
    skin 0,-58 20,-54 29,-38 29,-12 24,8 11,24 0,27
    skin- 29,-14 24,8 11,24 20,1
    skin+ 0,-50 16,-46 20,-34 0,-30
    skin+ 10,-8 25,-11 18,-1 ${NOSE}`,
  square: `
    skin- 30,-22 39,-26 40,-10 32,0
    skin 0,-58 22,-55 32,-40 33,-10 31,12 18,28 0,30
    skin- 33,-12 31,12 18,28 22,4
    skin+ 0,-52 19,-48 24,-35 0,-31
    skin+ 0,20 10,20 12,27 0,28
    skin- 0,-22 4,-19 9,0 0,4
    skin+ 0,-22 3,-3 0,0`,
  round: `
    skin- 32,-22 41,-24 42,-10 33,-2
    skin 0,-57 22,-52 33,-35 35,-10 30,10 16,23 0,26
    skin- 35,-12 30,10 16,23 27,4
    skin+ 0,-50 18,-45 22,-35 0,-31
    skin+ 13,-6 27,-8 27,1 18,3
    skin- 0,-10 5,-2 4,1 0,2`,
  gaunt: `${EARS}
    skin 0,-60 19,-56 27,-38 28,-12 20,8 9,30 0,33
    skin- 28,-12 20,8 9,30 14,2
    skin+ 0,-53 15,-48 19,-35 0,-30
    skin- 5,-23 25,-26 24,-12 13,-8
    skin- 0,-24 3,-20 6,2 0,6
    skin+ 0,-24 2,-1 0,3`,
} satisfies Record<string, Part>;

export const EYES = {
  open: `
    ink 6,-16 11,-23 20,-23 26,-18 20,-12.5 11,-12.5
    white 8,-16 12,-21 19,-21 23,-17.5 19,-13.5 12,-13.5
    glow- o 15 -17.5 3.8
    ink o 15 -17.5 1.9
    hair- 6,-27 14,-31 26,-28 15,-28`,
  wide: `
    ink o 16 -17 8
    white o 16 -16.5 6.6
    glow-- o 15 -16 4.4
    ink o 15 -16 2.4
    !white+ o 13.5 -18 1.4
    !white+ o -16.5 -18 1.4
    hair- 8,-30 16,-34 26,-29 16,-31`,
  sharp: `
    ink 6,-15 12,-21 20,-22 29,-26 22,-14 13,-12
    white 9,-15.5 13,-19 23,-20.5 20.5,-15 13,-13.5
    glow- o 16 -17 3.2
    ink o 16 -17 1.5
    hair- 5,-24 18,-31 27,-31 18,-28`,
  stern: `
    ink 6,-19 25,-22 22,-13 11,-13
    white 9,-18 22.5,-19.5 20.5,-14.5 12,-14.5
    glow- o 15.5 -17 2.8
    ink o 15.5 -17 1.3
    hair- 3,-23 26,-32 29,-25 5,-19`,
  sleepy: `
    skin-- 7,-18 12,-23 21,-23 25,-17
    white 8,-17 24,-17 20,-12.5 12,-12.5
    ink 12.5,-17 19,-17 18,-13 13.5,-13
    ink 6,-18.5 26,-18.5 26,-16.5 6,-16.5
    hair 5,-31 16,-32 29,-24 16,-27`,
  shut: `
    ink 6,-18 15,-15 26,-20 22,-14 15,-12 9,-14
    hair- 6,-26 16,-30 26,-27 16,-28`,
  lit: `
    ink 4,-18 28,-27 24,-12 11,-10
    glow+ 8,-17.5 24.5,-23 22,-14.5 12,-13`,
  goggles: `
    ink 0,-23 35,-25 35,-13 0,-15
    trim o 16 -18 13
    ink o 16 -18 10
    glow o 16 -18 8.2
    glow++ 10,-20 15,-25 19,-24 11,-15`,
} satisfies Record<string, Part>;

export const MOUTH = {
  smile: `
    ink 0,12 7,11 13,7 8,13.5 0,15
    skin- 0,18 5,17.5 0,20`,
  grin: `
    ink 0,9 16,5 10,16 0,19
    white 0,10 13.5,7 11,11.5 0,13.5`,
  flat: `
    ink 0,11 10,11.5 10,13 0,13
    skin- 0,16 6,16 0,19`,
  frown: `
    ink 0,10 7,10.5 13,16 6,13 0,12.5
    skin- 0,16 6,16.5 0,19`,
  smirk: `
    !ink -9,12 3,11 14,5.5 6,13.5 -2,14.5
    skin- 0,18 5,17.5 0,20`,
  lips: `
    cloth- 0,9.5 3,8 10,10.5 5,16 0,17
    cloth+ 0,13 6,12.5 4,15 0,15.5
    ink 0,11.6 10,10.3 0,12.8`,
  grille: `
    ink 0,4 16,4 14,17 0,17
    steel+ 2,5.5 5,5.5 5,15.5 2,15.5
    steel+ 8.5,5.5 12,5.5 11,15.5 8.5,15.5`,
} satisfies Record<string, Part>;

export const HAIR = {
  /** Goes behind the body. */
  long: `
    hair- 0,-66 26,-60 41,-34 42,4 56,38 40,60 0,50
    hair 26,-60 41,-34 42,4 56,38 38,24 30,-10
    hair--- 0,0 29,-14 33,20 28,46 0,46`,
  parted: `
    hair 0,-65 24,-60 35,-36 30,-10 23,-35 0,-49
    hair+ 0,-65 24,-60 28,-48 12,-56`,
  swept: `
    hair- 0,-64 24,-60 33,-42 30,-18 25,-40 0,-46
    !hair -32,-40 -30,-62 -8,-74 22,-72 42,-58 24,-56 30,-44 6,-48 -18,-42
    !hair+ -30,-62 -8,-74 22,-72 -6,-64`,
  beard: `
    hair 31,-10 35,12 24,40 0,62 0,8 19,2
    hair- 35,12 24,40 0,62 16,28
    hair+ 0,19 10,20 7,38 0,52
    ink 0,10 8,12 0,16`,
  moustache: `
    hair+ 0,2 11,1 22,8 34,0 28,14 12,13 0,8
    hair- 0,8 12,13 28,14 12,9`,
} satisfies Record<string, Part>;

export const HOOD = {
  /** Goes behind the head. */
  back: `
    cloth 0,-92 30,-70 50,-24 46,20 0,48
    cloth- 50,-24 46,20 0,48 36,8
    ink 0,-62 27,-48 38,-18 31,14 0,38`,
  front: `
    cloth 0,-92 30,-70 50,-24 36,-18 24,-42 0,-50
    cloth+ 0,-92 24,-42 0,-50
    trim 0,-50 24,-42 36,-18 38,-20 26,-46 0,-55`,
} satisfies Record<string, Part>;

/** `count` spikes on each side of a halo behind the head, from the top round to `sweep` of a turn. */
export function rays(paint: string, count: number, length: number, sweep = 0.3, offset = 0): Part {
  const point = (radius: number, angle: number): string => {
    const [x, y] = polar(radius, angle);
    return `${x},${trim(y - 22)}`;
  };
  return range(count)
    .map((ray) => {
      const angle = ((ray + offset + 0.5) / count) * sweep * TURN;
      const [tip, root] = [point(length, angle), point(30, angle)];
      return `${paint} ${point(44, angle - 0.19)} ${tip} ${point(44, angle + 0.19)} ${root}
        ${paint}- ${root} ${tip} ${point(44, angle + 0.19)}`;
    })
    .join("\n");
}
