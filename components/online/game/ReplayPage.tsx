"use client";

import clsx from "clsx";
import { Check, ShieldCheck, X } from "lucide-react";
import { useCallback, useMemo, useState, type ComponentType, type ReactElement } from "react";
import { loadReplay, type Replay, type ReplayViewerProps } from "@/components/games";
import { IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useLoaded } from "@/components/ui/use-loaded";
import { useQuery } from "@/components/ui/use-query";
import { withLapse } from "@/lib/engine/core/lapse";
import { accept, type Result } from "@/lib/engine/core/result";
import type { Proof } from "@/lib/protocol/online/fairness";
import { useOnlineMemory } from "@/lib/stores/online/memory";
import { checkShuffle, fetchReplay } from "@/lib/stores/online/sharing";
import { linkError, replayHref } from "../links";
import { ErrorPage, LoadingPage } from "../status-pages";
import { ShareLink, useSharedAddress } from "./ShareLink";

interface OnlineReplay extends Replay {
  proof: Proof;
}

async function openReplay(id: string): Promise<Result<OnlineReplay>> {
  const refusal = linkError(id);
  const fetched = refusal ? ({ ok: false, refusal } as const) : await fetchReplay(id);
  if (!fetched.ok) return fetched;
  const { record, proof, lapses } = fetched.value;
  const replay = await loadReplay(record);
  if (!replay.ok) return replay;
  const { screen, timeline } = replay.value;
  const events = timeline.events.map((happened, position) =>
    withLapse(happened, lapses?.find(({ seq }) => seq === position)?.lapse ?? null),
  );
  return accept({ screen, timeline: { ...timeline, events }, proof });
}

/** A finished online game, for anyone with the link. */
export function ReplayPage({ Viewer }: { Viewer: ComponentType<ReplayViewerProps> }): ReactElement {
  const [{ id = "", review }] = useQuery();
  const replay = useLoaded(useCallback(() => openReplay(id), [id]));
  if (!replay) return <LoadingPage label="Fetching the replay" />;
  if (!replay.ok) return <ErrorPage title="This replay can't be shown" refusal={replay.refusal} />;
  const { screen, timeline } = replay.value;
  return (
    <Viewer
      screen={screen}
      timeline={timeline}
      startInReview={review !== undefined}
      extra={<ProofButton id={id} replay={replay.value} />}
    />
  );
}

function ProofButton(props: { id: string; replay: OnlineReplay }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={ShieldCheck} label="Share, and check the shuffle" onClick={() => setOpen(true)} />
      {open && <ProofDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ProofDialog({
  id,
  replay,
  onClose,
}: {
  id: string;
  replay: OnlineReplay;
  onClose: () => void;
}): ReactElement {
  const {
    timeline: { rules, record },
    proof,
  } = replay;
  const address = useSharedAddress(replayHref(id));
  const witnessed = useOnlineMemory((memory) => memory.witnessed);
  const checks = useMemo(
    () =>
      checkShuffle(
        rules,
        record,
        proof,
        witnessed.filter(({ game }) => game === id),
      ),
    [rules, record, proof, witnessed, id],
  );
  const values = [
    ["Commitment", proof.commitment],
    ["Server's seed", proof.serverSeed],
    ...proof.nonces.map((nonce, seat) => [`Value from ${record.players[seat]?.name}`, nonce]),
    ["Game's seed", record.seed],
  ];
  const isSound = checks.every(({ holds }) => holds);

  return (
    <Dialog title={isSound ? "The shuffle checks out" : "The shuffle does not check out"} onClose={onClose}>
      <div className="space-y-4">
        <ul className="space-y-1.5 text-sm">
          {checks.map(({ claim, holds }) => {
            const Icon = holds ? Check : X;
            return (
              <li key={claim} className="flex gap-2">
                <Icon
                  role="img"
                  aria-label={holds ? "True:" : "False:"}
                  className={clsx("size-5 shrink-0", holds ? "text-good" : "text-bad")}
                />
                {claim}
              </li>
            );
          })}
        </ul>
        <details className="text-sm text-muted">
          <summary>The values, to check with any SHA-256 tool</summary>
          <dl className="mt-2 space-y-1.5">
            {values.map(([name, value]) => (
              <div key={name}>
                <dt className="text-xs">{name}</dt>
                <dd className="font-mono text-xs break-all text-ink">{value}</dd>
              </div>
            ))}
          </dl>
        </details>
        <h3 className="eyebrow mb-1.5">Share this replay</h3>
        {address && <ShareLink label="Replay link" address={address} />}
      </div>
    </Dialog>
  );
}
