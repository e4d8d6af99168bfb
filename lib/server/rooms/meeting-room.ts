import { canDuel, rankOf } from "@/lib/progression/ranks";
import type { Challenge, ChallengeNotice, ChallengeRequest } from "@/lib/protocol/online/challenge";
import type { Pilot } from "@/lib/protocol/online/pilot";
import { nameKey } from "../accounts/names";
import { checkNotSilenced } from "../accounts/pilots";
import { createId } from "../db/database";
import { checkRoomForGame, type NewGame } from "../games/stored";
import { checkMayMeet } from "../moderation";
import { Refused } from "../refused";
import { NEWS_TOPIC, type News } from "../services";
import { ArenaRoom, type Member } from "./arena-room";

type Ending = Extract<ChallengeNotice, { type: "challenge-ended" }>["how"];

const ELSEWHERE = {
  lobby: "in the lobby",
  flying: "flying elsewhere",
  watching: "watching a game",
  playing: "in a game",
};

function checkRanks(from: Pilot, to: Pilot): void {
  if (canDuel(from.points.combat, to.points.combat)) return;
  const ranks = `${to.name} is ${rankOf(to.points.combat)} and ${from.name} is ${rankOf(from.points.combat)}`;
  throw new Refused("rank-gap", `${ranks}: too far apart for a ranked duel.`);
}

/** The lobby or a sector: pilots here see each other, and can challenge each other. */
export abstract class MeetingRoom<Request extends { type: string }, Notice> extends ArenaRoom<
  Request,
  Notice | ChallengeNotice
> {
  private readonly challenges = new Map<string, Challenge & { timer: NodeJS.Timeout }>();
  private readonly listener = (news: News): void => this.later(() => this.hear(news));

  /** Creates the game of an accepted challenge. */
  protected abstract startDuel(duel: NewGame): Promise<string>;
  protected abstract override pilotsChanged(): void;

  protected async open(): Promise<void> {
    await this.presence.subscribe(NEWS_TOPIC, this.listener);
  }

  protected close(): void {
    for (const { timer } of this.challenges.values()) clearTimeout(timer);
    Promise.resolve(this.presence.unsubscribe(NEWS_TOPIC, this.listener)).catch((error) =>
      this.logFault(error),
    );
  }

  protected left({ pilot }: Member): void {
    if (!this.pilots.some(({ id }) => id === pilot.id)) {
      for (const challenge of this.challengesOf(pilot)) {
        this.end(challenge, challenge.from.id === pilot.id ? "withdrawn" : "declined");
      }
    }
    this.pilotsChanged();
  }

  protected hear(news: News): void | Promise<void> {
    if (news.type !== "pilot-changed") return;
    const changed = this.members.filter(({ pilot }) => pilot.id === news.pilot.id);
    for (const member of changed) member.pilot = news.pilot;
    if (changed.length > 0) this.pilotsChanged();
  }

  /** The pilots here, each listed once however many tabs they have open. */
  protected get pilots(): Pilot[] {
    return [...new Map(this.members.map(({ pilot }) => [pilot.id, pilot])).values()];
  }

  protected handleChallenge({ pilot }: Member, request: ChallengeRequest): Promise<void> {
    return request.type === "challenge"
      ? this.challenge(pilot, request.name, request.ranked)
      : this.answer(pilot, request.challenge, request.accept);
  }

  private async challenge(from: Pilot, name: string, ranked: boolean): Promise<void> {
    const { db, chatRate, settings } = this.services;
    const to = this.pilots.find((pilot) => nameKey(pilot.name) === nameKey(name.trim()));
    if (!to) throw new Refused("no-pilot", await this.whereIs(name.trim()));
    if (to.id === from.id) throw new Refused("self", "You can't duel yourself.");
    if (this.challengesOf(from).some((open) => open.from.id === from.id || open.from.id === to.id)) {
      throw new Refused("pending", "A challenge is still waiting for its answer.");
    }
    if (ranked) checkRanks(from, to);
    // A challenge interrupts someone, as chat does.
    await chatRate.spend(from.id);
    await checkNotSilenced(db, from.id);
    await checkMayMeet(db, from, to);
    await checkRoomForGame(db, from);

    const challenge = { id: createId(), from, to, ranked };
    const msLeft = settings.times.challenge;
    const timer = setTimeout(() => this.later(() => this.end(challenge, "lapsed")), msLeft);
    this.challenges.set(challenge.id, { ...challenge, timer });
    this.tellBoth(challenge, { type: "challenge", challenge, msLeft });
  }

  private async whereIs(name: string): Promise<string> {
    const { pilots } = await this.services.census.count();
    const pilot = pilots.find((other) => nameKey(other.name) === nameKey(name));
    return pilot
      ? `${pilot.name} is ${ELSEWHERE[pilot.doing]}, and can't be challenged from here.`
      : "Nobody of that name is online.";
  }

  private async answer(pilot: Pilot, id: string, accept: boolean): Promise<void> {
    const challenge = this.challengesOf(pilot).find((open) => open.id === id);
    if (!challenge) throw new Refused("no-challenge", "That challenge is no longer open.");
    const isChallenger = challenge.from.id === pilot.id;
    if (!accept) return this.end(challenge, isChallenger ? "withdrawn" : "declined");
    if (isChallenger) throw new Refused("own-challenge", "Only the other pilot can accept.");

    const { ranked } = challenge;
    const from = this.pilots.find(({ id }) => id === challenge.from.id) ?? challenge.from;
    if (ranked) checkRanks(from, pilot);
    await checkMayMeet(this.services.db, pilot, from);
    const setup = { mode: "combat", seats: 2, listed: true } as const;
    this.end(challenge, "accepted", await this.startDuel({ setup, ranked, pilots: [from, pilot] }));
    this.withdrawAll([from, pilot]);
  }

  /** Withdraws the challenges of pilots who now have a game. */
  protected withdrawAll(pilots: Pilot[]): void {
    for (const challenge of pilots.flatMap((pilot) => this.challengesOf(pilot)))
      this.end(challenge, "withdrawn");
  }

  private challengesOf({ id }: Pilot): Challenge[] {
    return [...this.challenges.values()].filter(({ from, to }) => from.id === id || to.id === id);
  }

  private end(challenge: Challenge, how: Ending, game: string | null = null): void {
    clearTimeout(this.challenges.get(challenge.id)?.timer);
    if (!this.challenges.delete(challenge.id)) return;
    this.tellBoth(challenge, { type: "challenge-ended", challenge: challenge.id, how, game });
  }

  private tellBoth({ from, to }: Challenge, notice: ChallengeNotice): void {
    this.tellAll(
      notice,
      this.members.filter(({ pilot }) => pilot.id === from.id || pilot.id === to.id),
    );
  }
}
