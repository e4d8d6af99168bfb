import type { Refusal } from "@/lib/engine/core/result";
import type { Pilot } from "@/lib/protocol/online/pilot";
import type { Socket } from "@/lib/session/online/dial";

/** A socket whose far end is the test. */
export class FakeSocket implements Socket {
  readonly sent: { ref?: number; message: unknown }[] = [];
  closed = false;
  tell!: (message: unknown) => void;
  drop!: (code: number) => void;
  beat!: () => void;

  listen(onMessage: (message: unknown) => void, onClose: (code: number) => void, onBeat: () => void): void {
    this.beat = onBeat;
    this.tell = onMessage;
    this.drop = onClose;
  }

  send(bytes: Uint8Array): void {
    this.sent.push(JSON.parse(new TextDecoder().decode(bytes)));
  }

  close(): void {
    this.closed = true;
  }

  reply(index: number, refusal: Refusal | null): void {
    this.tell({ type: "reply", ref: this.sent.at(index)!.ref, refusal });
  }
}

export function pilotNamed(name: string, points = 0): Pilot {
  return { id: `id-${name}`, name, points: { combat: points, resonance: 0 }, foils: [] };
}
