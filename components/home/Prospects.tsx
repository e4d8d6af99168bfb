import { Check, Flame } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { DAILY_HREF, rivalAddress } from "@/components/game/links";
import { Medal } from "@/components/game/Medal";
import { PackArt } from "@/components/combat/collection/PackArt";
import { Portrait } from "@/components/game/rivals/Portrait";
import { Emblem } from "@/components/resonance/Emblem";
import { shipPicture, sitePicture } from "@/components/space/pictures";
import { capitalised, counted } from "@/lib/engine/core/words";
import { nextToEarn } from "@/lib/progression/achievements";
import { DAILY_GAMES, DAILY_WORDS, describeResult } from "@/lib/progression/daily/results";
import { factionOn, shipOn } from "@/lib/progression/daily/starters";
import { levelOf, levelPacksDue } from "@/lib/progression/levels";
import { LADDER, ladderProgress, ladderXp } from "@/lib/rivals/resonance/ladder";
import { attemptAt, type DailyStatus } from "@/lib/stores/daily";
import { useNewlyEarned, type Progress } from "@/lib/stores/progress";
import styles from "./home.module.css";

interface TileProps {
  href: string;
  heading: string;
  /** Shown beside the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

function Tile({ href, heading, aside, children }: TileProps): ReactElement {
  return (
    <Link href={href} prefetch={false} className={styles.tile}>
      <div className="flex items-center justify-between gap-2">
        <h2 className="eyebrow text-accent">{heading}</h2>
        {aside}
      </div>
      {children}
    </Link>
  );
}

function Pictured({
  art,
  name,
  children,
}: {
  art: ReactNode;
  name: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="flex min-w-0 items-center gap-3">
      <span className="grid size-16 shrink-0 place-items-center *:max-h-16">{art}</span>
      <p className="min-w-0 text-sm leading-snug text-muted">
        <b className="block font-display text-base leading-tight text-ink">{name}</b> {children}
      </p>
    </div>
  );
}

/** What else there is, for a first visit. */
export function Tour(): ReactElement {
  return (
    <>
      <Tile href="/flight" heading="Explore">
        <Pictured name="Free Flight" art={<img src={sitePicture("haven")} alt="" className="scale-135" />}>
          Fly four zones, and win ships and cards.
        </Pictured>
      </Tile>
      <Tile href={DAILY_HREF} heading="Every day">
        <Pictured name="Daily runs" art={<img src={sitePicture("gate")} alt="" className="scale-150" />}>
          Two new runs, the same for everyone.
        </Pictured>
      </Tile>
      <Tile href="/online" heading="Together">
        <Pictured
          name="Online"
          art={<img src={shipPicture("fighter", "rival")} alt="" className="scale-135" />}
        >
          Ranked games, or a table with friends.
        </Pictured>
      </Tile>
    </>
  );
}

/** What a returning player might do or earn next. */
export function Prospects({ progress }: { progress: Progress }): ReactElement {
  return (
    <>
      <Dailies status={progress.dailies} />
      <NextPrize progress={progress} />
      <NextMedal progress={progress} />
    </>
  );
}

function Dailies({ status }: { status: DailyStatus }): ReactElement {
  const { today, streak } = status;
  const art = {
    expedition: <img src={shipPicture(shipOn(today))} alt="" className="w-12 scale-140" />,
    ascent: <Emblem faction={factionOn(today)} className="w-12" />,
  };
  const aside = streak.current > 0 && (
    <p className="flex items-center gap-1 text-xs font-semibold text-warn">
      <Flame aria-hidden className="size-3.5" />
      {counted(streak.current, "day")} in a row
    </p>
  );
  return (
    <Tile href={DAILY_HREF} heading="Today’s runs" aside={aside}>
      <ul className="grid min-h-16 grid-cols-2 items-center gap-2">
        {DAILY_GAMES.map((game) => {
          const attempt = attemptAt(status, game);
          const result = attempt?.result;
          return (
            <li key={game} className="flex items-center gap-2.5">
              {art[game]}
              <p className="text-sm leading-snug text-muted">
                <b className="flex items-center gap-1 font-display text-base text-ink">
                  {DAILY_WORDS[game].name}
                  {result && <Check aria-hidden className="size-4 text-good" />}
                </b>{" "}
                {result ? describeResult(game, result) : attempt ? "In progress" : "Ready"}
              </p>
            </li>
          );
        })}
      </ul>
    </Tile>
  );
}

/** A pack that is waiting comes first, then the ladder, then the next level's card. */
function NextPrize({ progress: { profile, rivalsBeaten } }: { progress: Progress }): ReactElement {
  const pack = profile.packOffer?.name ?? levelPacksDue(profile)[0]?.pack.name;
  if (pack) {
    return (
      <Tile href="/cards/combat" heading="Waiting for you">
        <Pictured name={pack} art={<PackArt name={pack} className="h-16 -rotate-6" />}>
          Three cards, and one is yours to keep.
        </Pictured>
      </Tile>
    );
  }
  const { next } = ladderProgress(rivalsBeaten);
  if (next) {
    return (
      <Tile href={rivalAddress("resonance", next.id)} heading="Next rival">
        <Pictured
          name={`${next.name}, ${next.title}`}
          art={<Portrait id={next.id} className="size-16 rounded-xl" />}
        >
          Rung {next.rung} of {LADDER.length} · {ladderXp(next, rivalsBeaten)} XP for a win
        </Pictured>
      </Tile>
    );
  }
  const { level, into, span, nextCard } = levelOf(profile.xp);
  return (
    <Tile href="/cards/combat" heading="Collection">
      <Pictured
        name={nextCard ? `One ${capitalised(nextCard)} card` : "Craft and fuse"}
        art={<img src={sitePicture("rift")} alt="" className="scale-135" />}
      >
        {span ? `At level ${level + 1}, in ${span - into} XP` : `You have ${profile.dust} dust.`}
      </Pictured>
    </Tile>
  );
}

function NextMedal({ progress: { achievements } }: { progress: Progress }): ReactElement | null {
  const fresh = useNewlyEarned(achievements, "home");
  const next = nextToEarn(achievements);
  const shown = fresh.at(-1) ?? next ?? achievements.at(-1);
  if (!shown) return null;
  const earned = achievements.filter((achievement) => achievement.earned).length;
  return (
    <Tile
      href="/profile"
      heading={fresh.length > 0 ? "Just earned" : next ? "Next to earn" : "All earned"}
      aside={
        <p className="text-xs text-muted">
          {earned} of {achievements.length}
        </p>
      }
    >
      <Medal achievement={shown} />
    </Tile>
  );
}
