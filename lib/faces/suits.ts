import type { Suit } from "@/lib/engine/resonance/cards";

export interface Palette {
  ink: string;
  deep: string;
  mid: string;
  main: string;
  light: string;
  pale: string;
  /** The colour that the suit's foil shifts to. */
  foil: string;
  foilShade: string;
}

export const PALETTES: Record<Suit, Palette> = {
  spades: {
    ink: "#04101f",
    deep: "#0a3358",
    mid: "#1580b5",
    main: "#38d6f5",
    light: "#9cecfb",
    pale: "#e6fbff",
    foil: "#b79bff",
    foilShade: "#7660e0",
  },
  hearts: {
    ink: "#19061a",
    deep: "#521240",
    mid: "#b92f6f",
    main: "#ff6b9d",
    light: "#ffb3cc",
    pale: "#ffedf3",
    foil: "#ffd08a",
    foilShade: "#f0935a",
  },
  diamonds: {
    ink: "#190c08",
    deep: "#562a10",
    mid: "#c6781c",
    main: "#ffc94a",
    light: "#ffe39c",
    pale: "#fff9e6",
    foil: "#ff8a66",
    foilShade: "#dc4a4f",
  },
  clubs: {
    ink: "#031413",
    deep: "#0a4038",
    mid: "#17936a",
    main: "#4ee59a",
    light: "#a8f4cd",
    pale: "#eafff4",
    foil: "#e6f57a",
    foilShade: "#a3c244",
  },
};

/** Each suit's outline, in a 100 × 100 box centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  spades:
    "M0-50C12-30 44-14 44 11C44 33 17 39 5 22C6 35 10 43 18 50H-18C-10 43-6 35-5 22C-17 39-44 33-44 11C-44-14-12-30 0-50Z",
  hearts: "M0 47C-14 27-47 8-47-19C-47-48-10-53 0-24C10-53 47-48 47-19C47 8 14 27 0 47Z",
  diamonds: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
  clubs: "M-14-9A23 23 0 1 1 14-9A23 23 0 1 1 5 20C6 35 10 43 18 50H-18C-10 43-6 35-5 20A23 23 0 1 1-14-9Z",
};
