import clsx from "clsx";
import { History as HistoryIcon, Play } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button, LinkButton } from "@/components/ui/Button";
import type { Result } from "@/lib/engine/core/result";
import type { Account } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import type { GameSummary } from "@/lib/protocol/online/table";
import { call } from "@/lib/session/online/api";
import { notify } from "@/lib/stores/notices";
import { replayHref } from "../links";
import { GameRow } from "./GameRow";
import { Quiet, Section } from "./Section";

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
    const next = await call("history", { before: games.at(-1)?.createdAt });
    if (next.ok) setLater([...later, next.value]);
    else notify({ tone: "info", text: next.refusal.message });
  }

  return (
    <Section icon={HistoryIcon} title="Match history">
      {!first && <Quiet>Fetching your games…</Quiet>}
      {first?.ok === false && <Quiet>{first.refusal.message}</Quiet>}
      {first?.ok && games.length === 0 && (
        <Quiet>Each game you finish is kept here, with a replay to share.</Quiet>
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
