import { createStore } from "zustand";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import type { Challenge, ChallengeNotice, ChallengeRequest } from "@/lib/protocol/online/challenge";
import type { Pilot } from "@/lib/protocol/online/pilot";
import { refreshAccount, useAccount } from "./account";
import { isBlocked } from "./blocks";
import { Room, type AnyRoom, type RoomOptions } from "./room";

export interface OpenChallenge extends Challenge {
  isMine: boolean;
  /** Milliseconds since the epoch. */
  lapsesAt: number;
}

/** The lobby also lists pilots who are busy elsewhere. */
export type PresentPilot = Pilot & { doing?: string };

interface MeetingState {
  /** Everyone here, this player included. */
  pilots: readonly PresentPilot[];
  challenges: OpenChallenge[];
  /** The pilot whose card is open. */
  picked: PresentPilot | null;
  /** The game of a challenge that has been accepted. */
  duel: string | null;
}

/** A room where pilots meet and challenge each other: the lobby, or a sector. */
export abstract class MeetingRoom<
  Request = never,
  Notice extends { type: string } = { type: string },
> extends Room<Request | ChallengeRequest, Notice | ChallengeNotice> {
  readonly people = createStore<MeetingState>(() => ({
    pilots: [],
    challenges: [],
    picked: null,
    duel: null,
  }));

  constructor(options: RoomOptions<Notice | ChallengeNotice>) {
    super(options);
    // The host, or another tab, may rename this player.
    this.people.subscribe(({ pilots }, before) => {
      const { account } = useAccount.getState();
      const isRenamed = pilots.some(({ id, name }) => id === account?.id && name !== account.name);
      if (isRenamed && pilots !== before.pilots) void refreshAccount();
    });
  }

  present(): readonly PresentPilot[] {
    return this.people.getState().pilots;
  }

  pick(picked: PresentPilot | null): void {
    this.people.setState({ picked });
  }

  /** When the ranks are too far apart, the pilot's card opens to offer an unranked duel. */
  async challenge(name: string, ranked: boolean): Promise<void> {
    const refusal = await this.ask({ type: "challenge", name, ranked });
    this.pick((refusal?.code === "rank-gap" && findByName(this.people.getState().pilots, name)) || null);
  }

  async answer(challenge: string, accept: boolean): Promise<void> {
    await this.ask({ type: "answer", challenge, accept });
  }

  protected override connectionChanged(isOpen: boolean): void {
    if (!isOpen) this.people.setState({ challenges: [] });
  }

  protected onChallengeNotice(notice: ChallengeNotice): void {
    const { challenges } = this.people.getState();
    if (notice.type === "challenge") {
      const { challenge, msLeft } = notice;
      const isMine = challenge.from.id === useAccount.getState().account?.id;
      if (!isMine && isBlocked(challenge.from.id)) return void this.answer(challenge.id, false);
      if (!isMine) playSound(SOUNDS.yourTurn);
      const opened = { ...challenge, isMine, lapsesAt: Date.now() + msLeft };
      return this.people.setState({ challenges: [...challenges, opened] });
    }
    const ended = challenges.find(({ id }) => id === notice.challenge);
    if (!ended) return;
    this.people.setState({ challenges: challenges.filter((open) => open !== ended) });
    if (notice.how === "accepted") this.people.setState({ duel: notice.game });
    else this.write(describeEnding(ended, notice.how));
  }
}

export type AnyMeetingRoom = AnyRoom & Pick<MeetingRoom, "people" | "pick" | "challenge" | "answer">;

export function findByName<T extends { name: string }>(pilots: readonly T[], name: string): T | undefined {
  return pilots.find((pilot) => pilot.name.toLowerCase() === name.toLowerCase());
}

function describeEnding(
  { from, to, isMine }: OpenChallenge,
  how: "declined" | "withdrawn" | "lapsed",
): string {
  if (how === "declined")
    return isMine ? `${to.name} declined your challenge.` : `You declined ${from.name}.`;
  const challenge = isMine ? `Your challenge to ${to.name}` : `The challenge from ${from.name}`;
  return `${challenge} ${how === "lapsed" ? "lapsed" : "was withdrawn"}.`;
}
