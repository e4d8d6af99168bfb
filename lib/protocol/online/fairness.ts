import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils";
import * as z from "zod/mini";

export const nonceSchema = z.string().check(z.regex(/^[0-9a-f]{32}$/, "A nonce is 32 hexadecimal digits."));

/** Revealed with the replay: how the game's seed was made. */
export const proofSchema = z.object({
  commitment: z.string(),
  serverSeed: nonceSchema,
  /** By seat. */
  nonces: z.array(nonceSchema),
});
export type Proof = z.infer<typeof proofSchema>;

function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function createNonce(): string {
  return bytesToHex(randomBytes(16));
}

export function commitTo(serverSeed: string): string {
  return hash(serverSeed);
}

export function mixSeed(serverSeed: string, nonces: readonly string[]): string {
  return hash([serverSeed, ...nonces].join(":"));
}

export function provesSeed({ commitment, serverSeed, nonces }: Proof, seed: string): boolean {
  return commitTo(serverSeed) === commitment && mixSeed(serverSeed, nonces) === seed;
}
