import { Eye, Hourglass, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { LinkButton } from "@/components/ui/Button";
import type { Account } from "@/lib/protocol/online/pilot";
import { isTimed, type GameSummary } from "@/lib/protocol/online/table";
import type { LobbyRoom } from "@/lib/stores/online/lobby";
import { gameHref } from "../links";
import { ModeArt } from "../ModeArt";
import { GameRow } from "./GameRow";
import { Quiet, Section } from "./Section";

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

export function GamesToWatch({ room, account }: { room: LobbyRoom; account: Account }): ReactElement {
  const listed = useStore(room.state, ({ lobby }) => lobby?.games);
  const games = listed?.filter(({ pilots }) => !pilots.some((pilot) => pilot?.id === account.id)) ?? [];
  return (
    <Section icon={Eye} title="Games to watch">
      {games.length === 0 && <Quiet>Other pilots&apos; games appear here while they are played.</Quiet>}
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
      </ul>
    </Section>
  );
}
