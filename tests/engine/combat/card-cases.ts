import type { CardId } from "@/lib/engine/combat/cards";
import type { Board } from "./stage";

const DRONE: [CardId, number][] = [["deploy-fighter-drone", 3]];
const SCRAP: CardId[] = ["rail-slug", "ion-lance"];
const GUARDED = { barrier: 9, armour: 3, evasion: 1, reflect: 2 };
const UNGUARDED = { barrier: 0, armour: 0, evasion: 0, reflect: 0 };

/** What a card changes, from a board where both ships have 60 hull and 20 shield. Nothing else may change. */
export interface Case {
  does: string;
  given?: Board;
  /** Cards played before it in the same turn. */
  after?: CardId[];
  jettison?: CardId[];
  you?: Partial<ReturnType<typeof essentials>>;
  foe?: Partial<ReturnType<typeof essentials>>;
}

export const CASES: Record<CardId, Case[]> = {
  "plasma-bolt": [{ does: "deals 8", foe: { shield: 12 } }],
  "triple-strike": [
    { does: "hits three times for 2", given: { foe: { armour: 1 } }, foe: { shield: 17 } },
    {
      does: "hits harder after another card",
      after: ["engine-boost"],
      you: { nextEnergy: 2 },
      foe: { shield: 11 },
    },
  ],
  "pulse-laser": [{ does: "deals 5 and draws", you: { handCount: 1 }, foe: { shield: 15 } }],
  "rail-slug": [{ does: "pierces for 13", foe: { hull: 47 } }],
  "flak-burst": [
    {
      does: "deals 8 and downs a deployment",
      given: { foe: { out: DRONE } },
      foe: { shield: 12, turnsLeft: [] },
    },
  ],
  "ion-lance": [
    { does: "deals 15 to a shielded ship", foe: { shield: 5 } },
    { does: "deals 10 to a bare hull", given: { foe: { shield: 0 } }, foe: { hull: 50 } },
  ],
  "shield-plating": [{ does: "blocks 7 and draws", you: { barrier: 7, handCount: 1 } }],
  "hull-reinforcement": [
    { does: "repairs and armours", given: { you: { hull: 30 } }, you: { hull: 41, armour: 2 } },
  ],
  "shield-cell": [
    { does: "restores shield and draws", given: { you: { shield: 0 } }, you: { shield: 4, handCount: 1 } },
  ],
  "evasive-maneuver": [{ does: "readies a dodge and draws", you: { evasion: 1, handCount: 1 } }],
  "engine-boost": [{ does: "banks 2 energy", you: { nextEnergy: 2 } }],
  "target-lock": [
    {
      does: "adds 2 to a later hit",
      given: { you: { out: DRONE } },
      you: { turnsLeft: [2] },
      foe: { shield: 14 },
    },
  ],
  "sensor-sweep": [{ does: "draws three", you: { handCount: 3 } }],
  "deploy-fighter-drone": [{ does: "fires at once and stays", you: { turnsLeft: [3] }, foe: { shield: 16 } }],
  "spore-pod": [{ does: "inflicts 3 Burn", foe: { burn: 3 } }],
  "heavy-barrage": [
    { does: "deals 12 in all", foe: { shield: 8 } },
    {
      does: "loses one round of six to a dodge",
      given: { foe: { evasion: 1 } },
      foe: { shield: 10, evasion: 0 },
    },
  ],
  "incendiary-shell": [{ does: "deals 7 and inflicts 2 Burn", foe: { shield: 13, burn: 2 } }],
  "hull-breaker": [
    { does: "deals 13 to a shielded ship", foe: { shield: 7 } },
    { does: "deals 20 to a bare hull", given: { foe: { shield: 0 } }, foe: { hull: 40 } },
  ],
  "shield-ram": [
    {
      does: "raises a barrier and hits with all of it",
      given: { you: { barrier: 8 } },
      you: { barrier: 13 },
      foe: { shield: 3 },
    },
  ],
  "reactive-armour": [
    {
      does: "armours, reflects and recharges",
      given: { you: { shield: 0 } },
      you: { armour: 3, reflect: 6, shield: 8 },
    },
  ],
  "point-defense": [
    {
      does: "blocks, downs a deployment and draws",
      given: { foe: { out: DRONE } },
      you: { barrier: 5, handCount: 1 },
      foe: { turnsLeft: [] },
    },
  ],
  "emp-burst": [
    {
      does: "strips defenses, then hits and drains",
      given: { foe: GUARDED },
      foe: { ...UNGUARDED, shield: 14, nextEnergy: -1 },
    },
  ],
  "capacitor-bank": [{ does: "banks energy behind a barrier", you: { nextEnergy: 2, barrier: 5 } }],
  "sentry-turret": [
    { does: "fires, reflects and stays", you: { reflect: 1, turnsLeft: [2] }, foe: { shield: 13 } },
  ],
  "siphon-tendril": [
    { does: "deals 13 and repairs 5", given: { you: { hull: 30 } }, you: { hull: 35 }, foe: { shield: 7 } },
  ],
  "guided-missile": [
    { does: "deals 16 through Evasion", given: { foe: { evasion: 1 } }, foe: { shield: 4 } },
  ],
  "phase-torpedo": [{ does: "pierces, burns and draws", you: { handCount: 1 }, foe: { hull: 48, burn: 1 } }],
  "damage-control": [
    {
      does: "repairs, ends Burn and draws",
      given: { you: { hull: 30, burn: 3 } },
      you: { hull: 46, burn: 0, handCount: 1 },
    },
  ],
  "cloaking-field": [
    { does: "readies two dodges, banks energy and draws", you: { evasion: 2, nextEnergy: 2, handCount: 1 } },
  ],
  "strike-order": [
    {
      does: "hits, has a drone fire twice and draws",
      given: { you: { out: DRONE } },
      you: { handCount: 1, turnsLeft: [2] },
      foe: { shield: 0, hull: 59 },
    },
  ],
  "repair-drone": [
    {
      does: "repairs, armours and stays",
      given: { you: { hull: 30 } },
      you: { hull: 34, armour: 1, turnsLeft: [3] },
    },
  ],
  "solar-collector": [
    {
      does: "banks energy, recharges and stays",
      given: { you: { shield: 0 } },
      you: { nextEnergy: 1, shield: 3, turnsLeft: [2] },
    },
  ],
  "void-cannon": [{ does: "deals 21", foe: { shield: 0, hull: 59 } }],
  "nova-launcher": [
    {
      does: "strips defenses, then deals 21",
      given: { foe: GUARDED },
      foe: { ...UNGUARDED, shield: 0, hull: 59 },
    },
  ],
  "retribution-beam": [
    { does: "deals 17 from a whole hull", foe: { shield: 3 } },
    { does: "adds 1 for each full 3 hull lost", given: { you: { hull: 49 } }, foe: { shield: 0 } },
  ],
  "aegis-field": [
    {
      does: "recharges, blocks, reflects and draws",
      given: { you: { shield: 0 } },
      you: { shield: 12, barrier: 8, reflect: 4, handCount: 1 },
    },
  ],
  "carrier-wing": [
    {
      does: "fires three shots of 3 and stays",
      given: { foe: { armour: 1 } },
      you: { turnsLeft: [3] },
      foe: { shield: 14 },
    },
  ],
  "gravity-maw": [
    {
      does: "deals 22, takes a card and drains",
      given: { foe: { hand: ["ion-lance"] } },
      foe: { shield: 0, hull: 58, handCount: 0, nextEnergy: -1 },
    },
  ],
  "tesseract-lance": [
    {
      does: "pierces four times through Evasion",
      given: { foe: { evasion: 2, armour: 1 } },
      foe: { hull: 36 },
    },
  ],
  "star-citadel": [
    { does: "fires, blocks and stays", you: { barrier: 4, turnsLeft: [3] }, foe: { shield: 9 } },
  ],

  "ember-dart": [
    { does: "deals 3 and lights a fire", foe: { shield: 17, burn: 1 } },
    {
      does: "draws if there was one",
      given: { foe: { burn: 1 } },
      you: { handCount: 1 },
      foe: { shield: 17, burn: 2 },
    },
  ],
  "heat-seeker": [
    {
      does: "hits harder for each Burn, and cannot be dodged",
      given: { foe: { burn: 3, evasion: 1 } },
      foe: { shield: 9 },
    },
  ],
  "scrap-cannon": [
    { does: "deals 4", foe: { shield: 16 } },
    { does: "hits harder for each card jettisoned", jettison: SCRAP, foe: { shield: 8 } },
  ],
  "ramming-speed": [
    {
      does: "costs hull, whatever the defenses",
      given: { you: { barrier: 9 } },
      you: { hull: 54 },
      foe: { shield: 6 },
    },
    {
      does: "never takes the last point, and hits harder at low hull",
      given: { you: { hull: 3 } },
      you: { hull: 1 },
      foe: { shield: 0, hull: 59 },
    },
  ],
  "needle-volley": [
    {
      does: "sharpens later hits",
      given: { you: { out: DRONE } },
      you: { turnsLeft: [2] },
      foe: { shield: 11 },
    },
  ],
  "deflector-wedge": [
    { does: "blocks more after another card", after: ["engine-boost"], you: { barrier: 12, nextEnergy: 2 } },
  ],
  "chaff-cloud": [
    { does: "blocks more for each card jettisoned", jettison: SCRAP, you: { barrier: 6, handCount: 1 } },
  ],
  "scuttle-order": [
    {
      does: "turns a deployment into damage",
      given: { you: { out: DRONE } },
      you: { turnsLeft: [], handCount: 1 },
      foe: { shield: 6 },
    },
    { does: "only draws without one", you: { handCount: 1 } },
  ],
  "cargo-pod": [
    { does: "draws two and recharges", given: { you: { shield: 0 } }, you: { handCount: 2, shield: 2 } },
    { does: "draws when it is jettisoned", jettison: ["cargo-pod"], you: { handCount: 3 } },
  ],
  redline: [{ does: "trades hull for energy and a card", you: { hull: 52, nextEnergy: 2, handCount: 1 } }],
  "containment-field": [{ does: "gives 2 Stable and draws", you: { stable: 2, handCount: 1 } }],
  flywheel: [{ does: "keeps the spare energy", you: { systems: ["flywheel"], nextEnergy: 7 } }],
  "wasp-drone": [
    { does: "fires and stays", you: { turnsLeft: [1] }, foe: { shield: 18 } },
    {
      does: "stings as it leaves",
      given: { you: { out: [["wasp-drone", 1]] } },
      you: { turnsLeft: [1] },
      foe: { shield: 11 },
    },
  ],
  "proximity-mine": [
    { does: "waits", you: { turnsLeft: [3] } },
    {
      does: "goes off once, at an Attack",
      given: { foe: { out: [["proximity-mine", 2]] } },
      after: ["plasma-bolt", "plasma-bolt"],
      you: { shield: 3, turnsLeft: [3] },
      foe: { shield: 4, turnsLeft: [] },
    },
    {
      does: "lets other cards pass",
      given: { foe: { out: [["proximity-mine", 2]] } },
      you: { turnsLeft: [3] },
    },
  ],
  "rift-spawn": [{ does: "bites twice", foe: { shield: 6 } }],
  "shatter-pulse": [
    { does: "throws the Barrier", given: { you: { barrier: 5 } }, you: { barrier: 0 }, foe: { shield: 3 } },
  ],
  crescendo: [
    {
      does: "counts the hits that landed",
      given: { foe: { evasion: 1 } },
      after: ["triple-strike"],
      foe: { shield: 2, evasion: 0 },
    },
  ],
  "thermal-siphon": [
    { does: "lights a fire and stays", you: { systems: ["thermal-siphon"] }, foe: { burn: 1 } },
    {
      does: "repairs as the enemy burns",
      given: { you: { burn: 1 }, foe: { hull: 30, installed: ["thermal-siphon"] } },
      you: { systems: ["thermal-siphon"], hull: 56, burn: 0 },
      foe: { burn: 1, hull: 35 },
    },
  ],
  "last-stand": [{ does: "blocks more for lost hull", given: { you: { hull: 30 } }, you: { barrier: 26 } }],
  "salvage-bay": [
    {
      does: "pays for a deployment that leaves",
      given: { you: { shield: 0, out: [["deploy-fighter-drone", 1]] } },
      you: { systems: ["salvage-bay"], turnsLeft: [], shield: 5, handCount: 2 },
      foe: { shield: 16 },
    },
  ],
  "arc-coil": [
    { does: "strikes as Barrier is gained", you: { systems: ["arc-coil"], barrier: 2 }, foe: { shield: 16 } },
  ],
  "mass-driver": [
    {
      does: "fires each card jettisoned",
      given: { you: { installed: ["mass-driver"] } },
      jettison: SCRAP,
      you: { systems: ["mass-driver", "mass-driver"], handCount: 1 },
      foe: { shield: 10 },
    },
  ],
  "feedback-loop": [
    {
      does: "answers a backfire",
      given: { you: { installed: ["feedback-loop"] }, tuning: { backfireChance: 1 } },
      after: ["spore-pod"],
      you: { systems: ["feedback-loop", "feedback-loop"], shield: 17, handCount: 1 },
      foe: { shield: 0 },
    },
  ],
  "logic-bomb": [
    {
      does: "destroys the newest system",
      given: { foe: { installed: ["flywheel", "arc-coil"] } },
      foe: { systems: ["flywheel"], shield: 11 },
    },
  ],
  "relay-drone": [
    { does: "fires weakly alone", you: { turnsLeft: [3] }, foe: { shield: 17 } },
    {
      does: "fires harder in company",
      given: { you: { out: DRONE } },
      you: { turnsLeft: [2, 3] },
      foe: { shield: 11 },
    },
  ],
  "interdictor-buoy": [
    {
      does: "strikes at each enemy card",
      given: { foe: { out: [["interdictor-buoy", 2]] } },
      after: ["engine-boost"],
      you: { shield: 14, nextEnergy: 2, turnsLeft: [4] },
    },
  ],
  flashover: [
    { does: "turns Burn into piercing damage", given: { foe: { burn: 4 } }, foe: { hull: 27, burn: 0 } },
  ],
  "overload-beam": [
    { does: "fires the spare energy", given: { you: { energy: 5 } }, foe: { shield: 0, hull: 51 } },
  ],
  "bastion-core": [{ does: "blocks every turn", you: { systems: ["bastion-core"], barrier: 4 } }],
  reclaimer: [
    {
      does: "draws for a jettison",
      given: { you: { installed: ["reclaimer"] } },
      jettison: SCRAP,
      you: { systems: ["reclaimer", "reclaimer"], handCount: 4 },
    },
  ],
  "deadman-switch": [
    {
      does: "waits above half hull",
      given: { you: { hull: 31 } },
      you: { systems: ["deadman-switch"], handCount: 1 },
    },
    {
      does: "fires at half hull",
      given: { you: { hull: 30 } },
      you: { systems: ["deadman-switch"], handCount: 1 },
      foe: { shield: 4 },
    },
  ],
  "tracer-array": [
    {
      does: "sharpens each card as it is played",
      given: { you: { installed: ["tracer-array"] } },
      after: ["plasma-bolt", "plasma-bolt"],
      you: { systems: ["tracer-array", "tracer-array"], handCount: 1 },
      foe: { shield: 1 },
    },
  ],
  "siege-mortar": [
    { does: "charges", you: { turnsLeft: [1] } },
    {
      does: "fires when its time runs out",
      given: { you: { out: [["siege-mortar", 1]] } },
      you: { turnsLeft: [1] },
      foe: { shield: 0, hull: 57 },
    },
  ],
  symbiote: [
    {
      does: "feeds on Alien cards alone",
      given: { you: { hull: 30, installed: ["symbiote"] } },
      after: ["engine-boost"],
      you: { systems: ["symbiote", "symbiote"], hull: 35, nextEnergy: 2, handCount: 1 },
      foe: { shield: 14 },
    },
  ],
  "corona-engine": [
    {
      does: "adds Burn to each Attack",
      given: { you: { installed: ["corona-engine"] } },
      you: { systems: ["corona-engine", "corona-engine"] },
      foe: { burn: 3 },
    },
    {
      does: "strikes as the enemy burns",
      given: { you: { burn: 1 }, foe: { installed: ["corona-engine"] } },
      you: { systems: ["corona-engine"], hull: 56, shield: 16, burn: 0 },
      foe: { burn: 2 },
    },
  ],
  "shrapnel-loom": [
    { does: "blocks for each hit", you: { systems: ["shrapnel-loom"], barrier: 12 }, foe: { shield: 8 } },
  ],
  "nullifier-wave": [
    {
      does: "downs two deployments and a system",
      given: { foe: { out: [...DRONE, ...DRONE], installed: ["flywheel"] } },
      foe: { turnsLeft: [], systems: [], shield: 8 },
    },
  ],
  "star-eater": [
    {
      does: "deals 32 and gives energy",
      you: { nextEnergy: 1 },
      foe: { shield: 0, hull: 48 },
    },
  ],
  "hive-foundry": [
    {
      does: "launches a Wasp now, and one each turn",
      you: { systems: ["hive-foundry"], turnsLeft: [1, 1] },
      foe: { shield: 16 },
    },
  ],
  "dyson-ring": [
    {
      does: "gives damage, energy and a card each turn",
      given: { you: { shield: 0 } },
      you: { systems: ["dyson-ring"], shield: 6, nextEnergy: 1, handCount: 1 },
      foe: { shield: 18 },
    },
  ],
};
