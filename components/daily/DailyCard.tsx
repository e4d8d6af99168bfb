import { LoaderCircle, Play, RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useCallback, useState, type ReactElement, type ReactNode } from "react";
import { dailyRunHref } from "@/components/game/links";
import { Button, LinkButton } from "@/components/ui/Button";
import { useLoaded } from "@/components/ui/use-loaded";
import { shipOf } from "@/lib/engine/combat/ships";
import { figure } from "@/lib/engine/core/words";
import { SUIT_INFO } from "@/lib/engine/resonance/cards";
import type { Daily } from "@/lib/progression/daily/attempts";
import type { Day } from "@/lib/progression/daily/days";
import { DAILY_WORDS, type DailyGame } from "@/lib/progression/daily/results";
import { factionOn, shipOn } from "@/lib/progression/daily/starters";
import { attemptAt, type DailyStatus } from "@/lib/stores/daily";
import { beginDaily, loadDaily } from "@/lib/stores/daily-launch";
import { notify } from "@/lib/stores/notices";
import styles from "./daily.module.css";
import { DailyArt } from "./DailyArt";
import { AgainstPar, ResultActions } from "./Result";

const BRIEFS: Record<DailyGame, (day: Day) => string> = {
  expedition: (day) => `Cross the sector in the ${shipOf(shipOn(day)).name}`,
  ascent: (day) => `Climb the tesseract with ${SUIT_INFO[factionOn(day)].name}`,
};

interface DailyCardProps {
  game: DailyGame;
  day: Day;
  status: DailyStatus;
  /** Its board. */
  children: ReactNode;
}

/** One daily: its picture, and the way to begin it, go on with it, or see how it went. */
export function DailyCard({ game, day, status, children }: DailyCardProps): ReactElement {
  const { name } = DAILY_WORDS[game];
  const attempt = attemptAt(status, game, day);
  const result = attempt?.result;
  return (
    <section aria-label={`Daily ${name}`} className={`panel animate-rise ${styles.daily}`}>
      <header className={styles.poster}>
        <DailyArt game={game} day={day} />
        <h2>{name}</h2>
        <p>{BRIEFS[game](day)}</p>
        {result && (
          <b className={styles.stamp} data-won={result.won}>
            {result.won ? "Won" : "Played"}
          </b>
        )}
      </header>
      <div className="flex flex-col justify-between gap-3 px-4 pt-1 pb-4">
        {attempt && result ? (
          <>
            <AgainstPar attempt={attempt} result={result} />
            <ResultActions attempt={attempt} result={result} status={status} />
          </>
        ) : attempt ? (
          <>
            <Par daily={attempt} />
            <LinkButton tone="primary" size="lg" icon={Play} href={dailyRunHref(attempt)}>
              Continue<span className="sr-only"> the {name}</span>
            </LinkButton>
          </>
        ) : day === status.today ? (
          <Launch game={game} day={day} />
        ) : (
          <p className="my-auto py-4 text-center text-muted">You didn&apos;t play this one.</p>
        )}
      </div>
      {children}
    </section>
  );
}

function Par({ daily: { par } }: { daily: Daily }): ReactElement {
  return (
    <div className="flex min-h-12 animate-fade-in items-center gap-3">
      <p className="flex items-baseline gap-2 font-display text-4xl leading-none font-bold">
        <span className="eyebrow">Par</span> {figure(par.score)}
      </p>
      <p className="text-sm leading-tight text-muted">
        <b className="block font-display text-good">Proved winnable</b> The NPC won in {par.turns} turns
      </p>
    </div>
  );
}

function Launch({ game, day }: { game: DailyGame; day: Day }): ReactElement {
  const router = useRouter();
  const [tries, setTries] = useState(0);
  const found = useLoaded(
    useCallback(() => loadDaily(game, day), [game, day]),
    tries,
  );

  async function begin(daily: Daily): Promise<void> {
    const refusal = await beginDaily(daily);
    if (refusal) notify({ tone: "warning", text: `${refusal.message} Reload the page.` });
    else router.push(dailyRunHref(daily));
  }

  if (found?.ok === false)
    return (
      <>
        <p role="alert" className="text-sm text-bad">
          Today&apos;s run could not be worked out. {found.refusal.message}
        </p>
        <Button size="lg" icon={RotateCcw} onClick={() => setTries(tries + 1)}>
          Try again
        </Button>
      </>
    );
  return (
    <>
      <div role="status">
        {found ? (
          <Par daily={found.value} />
        ) : (
          <p className="flex min-h-12 items-center gap-3 text-sm text-muted">
            <LoaderCircle aria-hidden className="size-6 shrink-0 animate-spin text-accent" />
            The NPC pilot is going first, to prove that today&apos;s run can be won.
          </p>
        )}
      </div>
      <Button
        data-once
        tone="primary"
        size="lg"
        icon={Play}
        disabled={!found}
        onClick={() => found && begin(found.value)}
      >
        Begin<span className="sr-only"> the {DAILY_WORDS[game].name}</span>
      </Button>
    </>
  );
}
