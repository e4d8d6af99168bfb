import clsx from "clsx";
import { ChartLine, Download, Pin, Play, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { reviewHref, watchHref } from "@/components/game/links";
import { GAMES } from "@/components/games";
import { IconButton, LinkButton } from "@/components/ui/Button";
import { downloadText } from "@/components/ui/files";
import type { GameRecord } from "@/lib/engine/core/record";
import { clipped, counted } from "@/lib/engine/core/words";
import { isRun, tierSchema } from "@/lib/engine/run/run";
import { writeReplayFile } from "@/lib/protocol/replay-file";
import { IMPORTED_SLOT, pinReplay, playersOf, type SavedGame } from "@/lib/stores/replays";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const NEUTRAL = "border-line text-muted";

/** Won and Lost are only for a game that was played in this browser, by one person. */
function resultOf({ record, slot }: SavedGame): { word: string; colour: string } {
  const { players, ending } = record;
  const winner = players[ending?.outcome.winner ?? -1];
  if (slot === IMPORTED_SLOT) return { word: "Imported", colour: `${NEUTRAL} text-xs leading-6` };
  if (!winner && !isRun(record)) return { word: "Draw", colour: NEUTRAL };
  if (players.filter(({ skill }) => !skill).length !== 1) return { word: "Played", colour: NEUTRAL };
  return !winner || winner.skill
    ? { word: "Lost", colour: "border-bad/50 bg-bad/10 text-bad" }
    : { word: "Won", colour: "border-good/50 bg-good/10 text-good" };
}

function describeRun({ config, seed }: GameRecord): string {
  const { data: tier } = tierSchema.safeParse(Object(config).tier);
  return `${tier === undefined ? "" : `Tier ${tier} · `}Seed ${clipped(seed, 20)}`;
}

export function ReplayRow({ game, onDelete }: { game: SavedGame; onDelete: () => void }): ReactElement {
  const { record, updatedAt, pinned } = game;
  const { word, colour } = resultOf(game);
  const players = playersOf(game);
  const outcome = record.ending?.outcome;
  const winner = players[outcome?.winner ?? -1];
  const names = players.map(({ name, skill }) => (skill ? `${name} (${skill})` : name));
  const facts = [
    isRun(record) ? describeRun(record) : GAMES[record.game].name,
    (word === "Played" || word === "Imported") &&
      (winner ? `${winner.name} won` : isRun(record) ? "lost" : "drawn"),
    counted(outcome?.turns ?? 0, "turn"),
    outcome?.reason === "conceded" && "by surrender",
    DATE.format(updatedAt),
  ];
  return (
    <li className="panel flex flex-wrap items-center gap-x-4 gap-y-2 p-3 [contain-intrinsic-size:auto_4.5rem] [content-visibility:auto]">
      <span
        className={clsx("w-17 shrink-0 rounded-lg border py-2 text-center font-display font-bold", colour)}
      >
        {word}
      </span>
      <div className="min-w-0 flex-1 basis-48">
        <h2 className="truncate font-display font-semibold">
          {isRun(record) ? GAMES[record.game].name : names.join(" vs ")}
        </h2>
        <p className="text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div className="flex items-center gap-1 max-sm:w-full">
        <LinkButton size="sm" icon={Play} href={watchHref(record.id)}>
          Watch
        </LinkButton>
        <LinkButton size="sm" icon={ChartLine} href={reviewHref(record.id)} className="mr-auto">
          Review
        </LinkButton>
        <IconButton
          icon={Pin}
          label="Pin"
          aria-pressed={pinned}
          className="aria-pressed:text-warn aria-pressed:[&_svg]:fill-current"
          onClick={() => pinReplay(record.id, !pinned)}
        />
        <IconButton icon={Download} label="Export" onClick={() => exportReplay(record)} />
        <IconButton icon={Trash2} label="Delete" onClick={onDelete} />
      </div>
    </li>
  );
}

export function exportReplay(record: GameRecord): void {
  downloadText(
    `${record.game}-${record.id.replace(/\W/g, "").slice(-8)}.replay.json`,
    writeReplayFile(record),
  );
}
