import clsx from "clsx";
import { Eye, History as HistoryIcon, Hourglass, Play } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import { Button, LinkButton } from "@/components/ui/Button";
import { accept, type Result } from "@/lib/engine/core/result";
import type { Account } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { isTimed, type GameSummary } from "@/lib/protocol/online/table";
import { notify } from "@/lib/stores/notices";
import { fetchHistory, fetchRecentGames, type LobbyRoom } from "@/lib/stores/online/lobby";
import { gameHref, replayHref } from "../links";
import { kindOf, ModeArt } from "../modes";
import { EmptyNote, Section, useRefreshed } from "./Section";

function Thumbnail({ game }: { game: GameSummary }): ReactElement {
  return (
    <div className="w-16 shrink-0 overflow-hidden rounded-lg border border-line">
      <ModeArt mode={game.setup.mode} className="h-10" />
    </div>
  );
}

interface UnfinishedGamesProps {
  games: readonly GameSummary[];
  account: Account;
}

export function UnfinishedGames({ games, account }: UnfinishedGamesProps): ReactElement | null {
  if (games.length === 0) return null;
  return (
    <Section icon={Hourglass} title="Your games in progress" className="border-warn/40">
      <ul className="divide-y divide-line">
        {games.map((game) => (
          <GameRow
            key={game.id}
            game={game}
            ownId={account.id}
            badge={<Thumbnail game={game} />}
            facts={[
              game.stage === "seating" ? "Waiting for players" : isTimed(game) && "The clock is running",
            ]}
          >
            <LinkButton tone="primary" size="sm" icon={Play} href={gameHref(game.id)}>
              Return
            </LinkButton>
          </GameRow>
        ))}
      </ul>
    </Section>
  );
}

const noGames: typeof fetchRecentGames = async () => accept({ games: [] });

export function GamesToWatch({ room, account }: { room: LobbyRoom; account: Account }): ReactElement {
  const listed = useStore(room.state, ({ lobby }) => lobby?.games);
  const games = listed?.filter(({ pilots }) => !pilots.some((pilot) => pilot?.id === account.id)) ?? [];
  // Finished games fill the place of live ones, so a busy lobby never asks for them.
  const isQuiet = games.length === 0;
  const fetched = useRefreshed(isQuiet ? fetchRecentGames : noGames, 0);
  const recent = fetched?.ok ? fetched.value.games : [];
  return (
    <Section icon={Eye} title="Games to watch" aside={recent.length > 0 && "Recently finished"}>
      {isQuiet && recent.length === 0 && (
        <EmptyNote>Other pilots&apos; games appear here, live or as replays.</EmptyNote>
      )}
      <ul className="max-h-72 divide-y divide-line overflow-y-auto empty:hidden">
        {games.map((game) => (
          <GameRow
            key={game.id}
            game={game}
            badge={<Thumbnail game={game} />}
            facts={[game.spectators > 0 && `${game.spectators} watching`]}
          >
            <LinkButton size="sm" icon={Eye} href={gameHref(game.id)}>
              Watch
            </LinkButton>
          </GameRow>
        ))}
        {recent.map((game) => (
          <GameRow
            key={game.id}
            game={game}
            badge={<Thumbnail game={game} />}
            facts={[DATE.format(game.createdAt)]}
          >
            <LinkButton size="sm" icon={Play} href={replayHref(game.id)}>
              Replay
            </LinkButton>
          </GameRow>
        ))}
      </ul>
    </Section>
  );
}

interface GameRowProps {
  game: GameSummary;
  /** This pilot is left out of the title. */
  ownId?: string;
  badge: ReactNode;
  facts?: readonly (string | false)[];
  children: ReactNode;
}

function GameRow({ game, ownId, badge, facts = [], children }: GameRowProps): ReactElement {
  const names = game.pilots.flatMap((pilot) => (pilot && pilot.id !== ownId ? pilot.name : []));
  const title = ownId ? `Against ${names.join(", ")}` : names.join(" vs ");
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2 first:pt-0 last:pb-0">
      {badge}
      <div className="min-w-0 flex-1 basis-32">
        <p className="font-display leading-snug font-semibold wrap-anywhere">
          {names.length > 0 ? title : "Your invite"}
        </p>
        <p className="text-xs text-muted">{[kindOf(game), ...facts].filter(Boolean).join(" · ")}</p>
      </div>
      <div className="flex items-center gap-1">{children}</div>
    </li>
  );
}

type Page = AnswerOf<"history">;

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const SIGNED = new Intl.NumberFormat("en-US", { signDisplay: "exceptZero" });

const VERDICTS = {
  Won: "border-good/50 bg-good/10 text-good",
  Lost: "border-bad/50 bg-bad/10 text-bad",
  Draw: "border-line text-muted",
};

export function History({ first, account }: { first: Result<Page> | null; account: Account }): ReactElement {
  const [later, setLater] = useState<Page[]>([]);
  const pages = first?.ok ? [first.value, ...later] : [];
  const games = pages.flatMap((page) => page.finished);

  async function showMore(): Promise<void> {
    const next = await fetchHistory(games.at(-1)?.createdAt);
    if (next.ok) setLater([...later, next.value]);
    else notify({ tone: "info", text: next.refusal.message });
  }

  return (
    <Section icon={HistoryIcon} title="Match history">
      {!first && <EmptyNote>Fetching your games…</EmptyNote>}
      {first?.ok === false && <EmptyNote>{first.refusal.message}</EmptyNote>}
      {first?.ok && games.length === 0 && (
        <EmptyNote>Each game you finish is kept here, with a replay to share.</EmptyNote>
      )}
      <ul className="divide-y divide-line empty:hidden">
        {games.map((game) => (
          <PastGame key={game.id} game={game} ownId={account.id} />
        ))}
      </ul>
      {pages.at(-1)?.hasMore && (
        <Button size="sm" onClick={showMore}>
          Show older games
        </Button>
      )}
    </Section>
  );
}

function PastGame({ game, ownId }: { game: GameSummary; ownId: string }): ReactElement {
  const seat = game.pilots.findIndex((pilot) => pilot?.id === ownId);
  const winner = game.result?.outcome.winner ?? null;
  const verdict = winner === null ? "Draw" : winner === seat ? "Won" : "Lost";
  // At a larger table, the last to go is not known by name.
  const loser = game.pilots.length > 2 ? "A player" : verdict === "Won" ? "They" : "You";
  const rank = game.result?.ranks?.[seat];
  const badge = (
    <span
      className={clsx("w-16 rounded-lg border py-2 text-center font-display font-bold", VERDICTS[verdict])}
    >
      {verdict}
    </span>
  );
  const facts = [
    rank ? `${SIGNED.format(rank.after - rank.before)} points` : false,
    rank?.token ? "Token won" : false,
    game.result?.forfeit ? `${loser} ran out of time` : false,
    game.result?.dropped ? `${loser} stayed away` : false,
    DATE.format(game.createdAt),
  ] as const;
  return (
    <GameRow game={game} ownId={ownId} badge={badge} facts={facts}>
      <LinkButton size="sm" icon={Play} href={replayHref(game.id)}>
        Replay
      </LinkButton>
    </GameRow>
  );
}
