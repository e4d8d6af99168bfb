import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ReplayActions, ReplayList } from "@/components/replay/ReplayList";
import { PageShell } from "@/components/shell/PageShell";

export const metadata: Metadata = { title: "Replays" };

export default function ReplaysPage(): ReactElement {
  return (
    <PageShell
      title="Replays"
      lead="Watch a game from either side, or let the coach show you where it turned."
      actions={<ReplayActions />}
    >
      <ReplayList />
    </PageShell>
  );
}
