import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { ascentAddress, DAILY_HREF, expeditionAddress } from "@/components/game/links";
import { CellEmblem } from "@/components/resonance/ascent/pictures";
import { CardFan } from "@/components/resonance/gallery/CardFan";
import {
  hostilePicture,
  shipPicture,
  sitePicture,
  zonePicture,
  type ZoneId,
} from "@/components/space/pictures";
import type { RulesId } from "@/lib/engine/core/contract";
import { figure } from "@/lib/engine/core/words";
import { HOSTILES } from "@/lib/flight/hostiles";
import { LANDMARKS } from "@/lib/flight/sector";
import { countOf, dailiesOverPar, duelsWon } from "@/lib/progression/achievements";
import type { Best, RunGame } from "@/lib/progression/chronicle/chronicle";
import { LADDER, ladderProgress } from "@/lib/rivals/resonance/ladder";
import type { Progress } from "@/lib/stores/progress";

interface Mode {
  name: string;
  href: string;
  sky: ZoneId;
  art: ReactNode;
  figures: Record<string, string | number>;
}

const NONE = "–";
const MILLIONS = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

function picture(src: string): ReactElement {
  return <img src={src} alt="" className="h-36" />;
}

function modesOf(progress: Progress): Mode[] {
  const { profile, chronicle, dailies, rivalsBeaten, ship } = progress;
  const best = (name: Best): string => {
    const amount = chronicle.bests[name];
    return amount ? (amount < 1e6 ? figure(amount) : MILLIONS.format(amount)) : NONE;
  };
  const wins = (game: RulesId, won = countOf(progress, `${game}-won`)): string => {
    const played = won + countOf(progress, `${game}-lost`) + countOf(progress, `${game}-drawn`);
    return played > 0 ? `${figure(won)} of ${figure(played)}` : NONE;
  };
  const run = (game: RunGame): Mode["figures"] => {
    const tiers = chronicle.bests[`${game}-tiers`];
    return {
      Won: wins(game),
      ...(tiers ? { "Top tier won": tiers - 1 } : { "Most cleared": best(`${game}-cleared`) }),
    };
  };
  return [
    {
      name: "Card Combat",
      href: "/combat?setup",
      sky: "haven",
      art: picture(shipPicture(ship)),
      figures: {
        Won: wins("combat", duelsWon(progress)),
        "Best turn": best("duel-turn-damage"),
        "Most Burn": best("duel-burn"),
      },
    },
    {
      name: "Expedition",
      href: expeditionAddress(),
      sky: "ember",
      art: picture(hostilePicture("pyre-king")),
      figures: { ...run("expedition"), "Best turn": best("expedition-turn-damage") },
    },
    {
      name: "Free Flight",
      href: "/flight",
      sky: "belt",
      art: picture(sitePicture("haven")),
      figures: {
        Hostiles: `${profile.beaten.length} of ${HOSTILES.length}`,
        Landmarks: `${profile.charted.length} of ${LANDMARKS.length}`,
        "Packs opened": profile.packsOpened,
      },
    },
    {
      name: "Quantum Resonance",
      href: "/play?setup",
      sky: "rift",
      art: <CardFan cards={["JS", "QS", "KS"]} className="mr-1 [--card:3.4rem]" />,
      figures: {
        Won: wins("resonance"),
        Ladder: `${ladderProgress(rivalsBeaten).beaten} of ${LADDER.length}`,
        "Best score": best("table-formation"),
      },
    },
    {
      name: "Ascent",
      href: ascentAddress(),
      sky: "haven",
      art: (
        <span className="mr-6 block size-24">
          <CellEmblem cell="future" />
        </span>
      ),
      figures: { ...run("ascent"), "Best score": best("ascent-formation") },
    },
    {
      name: "Dual Tesseract",
      href: "/play?setup",
      sky: "ember",
      art: <CardFan cards={["QH", "KC"]} className="mr-6 [--card:3.8rem]" />,
      figures: { Won: wins("dual"), "Best score": best("match-formation") },
    },
    {
      name: "Daily runs",
      href: DAILY_HREF,
      sky: "rift",
      art: picture(sitePicture("gate")),
      figures: {
        Finished: dailies.attempts.filter(({ result }) => result).length,
        "Par beaten": dailiesOverPar(progress),
        "Best streak": dailies.streak.best,
      },
    },
  ];
}

export function Records({ progress }: { progress: Progress }): ReactElement {
  return (
    <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {modesOf(progress).map(({ figures, ...mode }) => (
        <ModeCard key={mode.name} {...mode}>
          <dl className="flex divide-x divide-line text-center">
            {Object.entries(figures).map(([name, amount]) => (
              <div key={name} className="flex flex-1 flex-col-reverse">
                <dt className="text-xs text-muted">{name}</dt>
                <dd className="font-display text-xl font-bold">{amount}</dd>
              </div>
            ))}
          </dl>
        </ModeCard>
      ))}
      <ModeCard name="Online" href="/online" sky="belt" art={picture(shipPicture("fighter", "rival"))}>
        <p className="px-3 text-sm text-muted">
          Your ranks and matches belong to your account, and are in the lobby.
        </p>
      </ModeCard>
    </div>
  );
}

function ModeCard({
  name,
  href,
  sky,
  art,
  children,
}: Omit<Mode, "figures"> & { children: ReactNode }): ReactElement {
  return (
    <section
      aria-label={name}
      className="panel relative overflow-hidden transition has-[a:hover]:border-accent/60"
    >
      <Link
        href={href}
        prefetch={false}
        className="relative isolate flex h-28 items-end overflow-hidden p-3 -outline-offset-3"
      >
        <img src={zonePicture(sky)} alt="" className="absolute inset-0 -z-1 size-full object-cover" />
        <span aria-hidden className="absolute top-1/2 right-0 -z-1 -translate-y-1/2">
          {art}
        </span>
        <span className="absolute inset-0 -z-1 bg-linear-to-tr from-void/90 via-transparent to-transparent" />
        <h2 className="flex items-center font-display text-xl font-bold text-shadow-[0_1px_6px_#000]">
          {name}
          <ChevronRight aria-hidden className="size-5 text-accent" />
        </h2>
      </Link>
      <div className="py-2.5">{children}</div>
    </section>
  );
}
