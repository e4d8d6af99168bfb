import type { GameTypes, Rules } from "@/lib/engine/core/contract";
import { playableRecord, type GameRecord } from "@/lib/engine/core/record";
import { verify } from "@/lib/engine/core/verify";
import { commitTo, mixSeed, type Proof } from "@/lib/protocol/online/fairness";

/** What this browser saw and sent as it sat down, which the server cannot rewrite afterwards. */
interface Witness {
  commitment: string;
  nonce: string;
}

export interface ShuffleCheck {
  claim: string;
  holds: boolean;
}

export function checkShuffle<G extends GameTypes>(
  rules: Rules<G>,
  record: GameRecord,
  { commitment, serverSeed, nonces }: Proof,
  witnessed: readonly Witness[],
): ShuffleCheck[] {
  // A browser that sat down, stood up and sat again has sent several values.
  const satHere = witnessed.length > 0;
  const checks = [
    satHere && {
      claim: "The commitment is the one that this browser saw before you sat down.",
      holds: witnessed.every((witness) => witness.commitment === commitment),
    },
    { claim: "The server's seed hashes to its commitment.", holds: commitTo(serverSeed) === commitment },
    satHere && {
      claim: "The random value that this browser sent is among the players' values.",
      holds: witnessed.some(({ nonce }) => nonces.includes(nonce)),
    },
    {
      claim: "The server's seed and the players' values hash to the game's seed.",
      holds: mixSeed(serverSeed, nonces) === record.seed,
    },
    // Under other rules the same seed may fairly give another game.
    playableRecord(rules, record).ok && {
      claim: "Playing the moves from that seed gives every recorded draw and the result.",
      holds: verify(rules, record).ok,
    },
  ];
  return checks.flatMap((check) => check || []);
}
