"use client";

import { History, Play, Upload } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { PRACTICE_HREF } from "@/components/game/links";
import { Button, LinkButton } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/Dialog";
import { FileButton } from "@/components/ui/files";
import { EmptyState, Loading } from "@/components/ui/Placeholder";
import { useLoaded } from "@/components/ui/use-loaded";
import { usePaged } from "@/components/ui/use-paged";
import { accept, type Result } from "@/lib/engine/core/result";
import { useImportCount } from "@/lib/stores/imports";
import { notify } from "@/lib/stores/notices";
import {
  deleteReplay,
  findPractice,
  followReplays,
  importReplay,
  REPLAYS_KEPT,
  useReplays,
} from "@/lib/stores/replays";
import { confirmStored } from "@/lib/stores/save-notices";
import { HabitsPanel } from "./HabitsPanel";
import { ReplayRow } from "./ReplayRow";

async function importFile(file: File): Promise<void> {
  const added = await importReplay(file);
  if (added.ok) confirmStored(`${file.name} is in your replays`);
  else notify({ tone: "warning", text: `${file.name} was not imported. ${added.refusal.message}` });
}

async function canResumePractice(): Promise<Result<boolean>> {
  const record = await findPractice();
  return accept(record !== null && !record.ending);
}

export function ReplayActions(): ReactElement {
  const practice = useLoaded(canResumePractice, useImportCount());
  return (
    <>
      {practice?.ok && practice.value && (
        <LinkButton icon={Play} href={PRACTICE_HREF}>
          Resume practice game
        </LinkButton>
      )}
      <FileButton icon={Upload} accept=".json,application/json" onFile={importFile}>
        Import a replay
      </FileButton>
    </>
  );
}

const FIRST_GAMES = (
  <>
    <LinkButton tone="primary" href="/play?quick">
      Play Quantum Resonance
    </LinkButton>
    <LinkButton tone="primary" href="/combat?quick">
      Play Card Combat
    </LinkButton>
  </>
);

export function ReplayList(): ReactElement {
  const games = useReplays((state) => state.games);
  const [deleting, setDeleting] = useState<string | null>(null);
  const { shown, rest, showMore } = usePaged(games ?? []);
  useEffect(() => followReplays(), []);

  if (!games) return <Loading label="Opening your games" />;
  if (games.length === 0) {
    return (
      <EmptyState icon={History} title="No finished games yet" action={FIRST_GAMES}>
        Finish a game and it appears here, ready to watch again or go over with the coach.
      </EmptyState>
    );
  }
  return (
    <>
      <HabitsPanel games={games} />
      <ul aria-label="Finished games" className="space-y-2">
        {shown.map((game) => (
          <ReplayRow key={game.record.id} game={game} onDelete={() => setDeleting(game.record.id)} />
        ))}
      </ul>
      {rest > 0 && (
        <Button className="mt-3 w-full" onClick={showMore}>
          Show older games ({rest})
        </Button>
      )}
      <p className="mt-4 text-sm text-muted">
        The latest {REPLAYS_KEPT} games are kept. Pin one to keep it for good.
      </p>
      {deleting && (
        <ConfirmDialog
          title="Delete this replay?"
          confirmLabel="Delete"
          onConfirm={() => deleteReplay(deleting)}
          onClose={() => setDeleting(null)}
        >
          <p>It cannot be brought back unless you have exported it.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
