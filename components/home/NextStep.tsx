import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { LevelBadge } from "@/components/game/LevelBadge";
import { dailyRunHref, PRACTICE_HREF } from "@/components/game/links";
import { GAMES } from "@/components/games";
import { Meter } from "@/components/ui/Meter";
import { listed } from "@/lib/engine/core/words";
import { objectiveOf } from "@/lib/progression/career";
import { DAILY_WORDS } from "@/lib/progression/daily/results";
import { levelOf } from "@/lib/progression/levels";
import { useRunProgress, type Progress } from "@/lib/stores/progress";
import type { SavedGame } from "@/lib/stores/replays";
import styles from "./home.module.css";

interface Step {
  href: string;
  /** The verb above the name. */
  lead: string;
  name: string;
  detail: string;
}

function Call({ href, lead, name, detail }: Step): ReactElement {
  return (
    <Link href={href} prefetch={false} className={styles.go}>
      <span className="min-w-0 flex-1">
        <span className={styles.lead}>{lead}</span> <b>{name}</b>{" "}
        <span className={styles.detail}>{detail}</span>
      </span>
      <ChevronRight aria-hidden className="size-7 shrink-0" />
    </Link>
  );
}

export function FirstStep(): ReactElement {
  return (
    <>
      <p className={styles.tagline}>Two open card games</p>
      <Call href="/tutorial/combat" lead="Start here" name="Your first duel" detail="Guided, turn by turn" />
    </>
  );
}

/** The page that resumes each slot, and its name where that is not the game's. */
const SLOTS: Record<string, { href: string; name?: string }> = {
  combat: { href: "/combat" },
  flight: { href: "/flight", name: "Free Flight" },
  resonance: { href: "/play" },
  dual: { href: "/play" },
  expedition: { href: "/expedition" },
  ascent: { href: "/ascent" },
  practice: { href: PRACTICE_HREF, name: "Practice" },
};

type Resumable = Pick<Step, "href" | "name"> & { game: SavedGame };

function resumablesOf({ unfinished, dailies }: Progress): Resumable[] {
  const all = unfinished.flatMap((game): Resumable[] => {
    const daily = dailies.attempts.find(({ gameId }) => gameId === game.record.id);
    if (daily) return [{ game, href: dailyRunHref(daily), name: `Daily ${DAILY_WORDS[daily.game].name}` }];
    const slot = Object.hasOwn(SLOTS, game.slot) ? SLOTS[game.slot] : undefined;
    return slot ? [{ game, name: GAMES[game.record.game].name, ...slot }] : [];
  });
  // Two tabs may each have left a game on one page, which resumes the later.
  return all.filter(({ name }, place) => all.findIndex((other) => other.name === name) === place);
}

function Resume({ game: { record }, ...step }: Resumable): ReactElement {
  const run = useRunProgress(record);
  const opponents = record.players.flatMap(({ name, skill }) => (skill ? name : []));
  const against = opponents.length > 0 ? `Against ${listed(opponents)}` : "In progress";
  const detail = run ? `Tier ${run.tier} · ${run.cleared} of ${run.length} cleared` : against;
  return <Call {...step} lead="Continue" detail={detail} />;
}

function suggestion({ profile }: Progress): Step {
  const objective = objectiveOf(profile);
  return objective
    ? { href: "/flight", lead: "Next up", name: "Free Flight", detail: objective.text }
    : {
        href: "/expedition?setup",
        lead: "Next up",
        name: "Expedition",
        detail: "Cross the sector on one hull",
      };
}

/** A returning player's level, and the game that they left, or else one to begin. */
export function NextStep({ progress }: { progress: Progress }): ReactElement {
  const { level, into, span } = levelOf(progress.profile.xp);
  const [latest, ...others] = resumablesOf(progress);
  return (
    <>
      <Link href="/profile" prefetch={false} className={styles.pilot}>
        <LevelBadge level={level} className="h-9 lg:h-12" />
        <div className="flex-1 space-y-1">
          <p className="flex items-baseline justify-between gap-2">
            <b className="font-display">Pilot level {level}</b>{" "}
            <span className="text-xs short:sr-only">{span ? `${into} / ${span} XP` : "The highest"}</span>
          </p>
          <div aria-hidden>
            <Meter label="XP" value={span ? into : 1} max={span ?? 1} className="h-1.5" />
          </div>
        </div>
      </Link>
      {latest ? <Resume key={latest.game.record.id} {...latest} /> : <Call {...suggestion(progress)} />}
      {others.length > 0 && (
        <ul aria-label="Also in progress" className={styles.others}>
          {others.map(({ href, name }) => (
            <li key={name}>
              <Link href={href} prefetch={false}>
                Continue {name}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
