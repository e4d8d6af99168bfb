import type { ZoneId } from "@/lib/flight/sector";

export type ThemeId = ZoneId | "table";
export type Lead = "bell" | "flute" | "reed" | "pluck";

/**
 * Eight bars. A digit is a degree of the mode, counted from 1, and `a` is the tenth. In a line each character
 * lasts a quaver, `-` holds the note before it, `.` rests, and a space ends the bar.
 */
export interface Strain {
  /** The root of each bar's chord. */
  chords: string;
  melody: string;
}

export interface Theme {
  /** The MIDI note of the melody's first degree. */
  tonic: number;
  /** Semitones above the tonic. */
  mode: readonly number[];
  /** Crotchets a minute, when calm. */
  tempo: number;
  /** The voices that take turns with the melody. */
  leads: readonly [Lead, Lead];
  verse: Strain;
  bridge: Strain;
  /** One bar each. These count degrees from the chord's root. */
  arpeggios: readonly string[];
  bass: string;
  /** `k` is the kick, `s` the snare and `t` a tick. */
  drums: string;
}

const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];
const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];
const AEOLIAN = [0, 2, 3, 5, 7, 8, 10];

export const THEMES: Record<ThemeId, Theme> = {
  // A slow waltz in G, lifted by the major chord on its second degree.
  haven: {
    tonic: 67,
    mode: LYDIAN,
    tempo: 80,
    leads: ["flute", "bell"],
    verse: { chords: "12126352", melody: "5--35- 6---4- 5--38- 9---.. 8--76- 7--53- 5--32- 2---.." },
    bridge: { chords: "63626521", melody: "a--98- 7---5- 8--76- 6---.. 3-6-8- 9--75- 6--54- 5----." },
    arpeggios: ["158a85", "135853", "15a585"],
    bass: "1--15-",
    drums: "k.ttst",
  },
  // A miners' work song in D.
  belt: {
    tonic: 62,
    mode: DORIAN,
    tempo: 92,
    leads: ["pluck", "reed"],
    verse: {
      chords: "11443741",
      melody: "1-.35-43 5---..34 6-.86-54 4---.... 3-.57-65 4--2--.2 4-.64-32 1---....",
    },
    bridge: {
      chords: "37543745",
      melody: "7--8--7- 9---7-.. 7--5--2- 4--6--.. 7--8--a- 9---7-4- 6--8--6- 5-----..",
    },
    arpeggios: ["15851585", "1.58.535", "85158535"],
    bass: "1-.15-1.",
    drums: "k.tks.tt",
  },
  // A march in E that limps three, three, two, and leans on the semitone above home.
  ember: {
    tonic: 64,
    mode: PHRYGIAN,
    tempo: 100,
    leads: ["reed", "flute"],
    verse: {
      chords: "12171271",
      melody: "5--5--65 6--4--.. 5--3--21 2-----.. 5--5--78 9--8--6- 4--3--2- 1-----..",
    },
    bridge: {
      chords: "44624322",
      melody: "8--6--4- 6--7--8- a--9--8- 9-----.. 8--6--4- 7--5--3- 6--5--4- 2-----..",
    },
    arpeggios: ["81581585", "11511585", "85185135"],
    bass: "1-11-15-",
    drums: "kttkttst",
  },
  // In B, with seven quavers to the bar, so that it never quite settles.
  rift: {
    tonic: 71,
    mode: HARMONIC_MINOR,
    tempo: 76,
    leads: ["bell", "flute"],
    verse: { chords: "11664455", melody: "5---8-- 5-3-2-- 3---8-- 6---... 4---8-- 6-5-4-- 2---7-- 5---..." },
    bridge: { chords: "64156451", melody: "a-9-8-- 8-6-4-- 5---3-- 2---... 3-6-8-- 8-9-8-- 7---9-- 8---..." },
    arpeggios: ["1585a85", "a858531", "158.85."],
    bass: "1-1-5-1",
    drums: "k.ktstt",
  },
  // In F sharp, whose notes include every root of a formation's chord.
  table: {
    tonic: 66,
    mode: AEOLIAN,
    tempo: 78,
    leads: ["bell", "flute"],
    verse: {
      chords: "16371647",
      melody: "5--78-5- 6---3-.. 5--7a-7- 9-----.. 8--75-3- 3--56-8- 6--54-3- 4-----..",
    },
    bridge: {
      chords: "67514671",
      melody: "..3-6-8- 9--87-.. ..2-5-7- 8--75-.. ..4-6-8- a--98-6- 7---9--- 8-----..",
    },
    arpeggios: ["158a8585", "1358a853", "15.8a.85"],
    bass: "1--15-1-",
    drums: "k.tkt.st",
  },
};
