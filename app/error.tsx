"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { Button } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";

export default function ErrorPage({ error }: { error: Error }): ReactElement {
  const reload = (
    <Button tone="primary" onClick={() => window.location.reload()}>
      Reload
    </Button>
  );
  return (
    <PageShell>
      <EmptyState icon={TriangleAlert} title="This page ran into a fault" action={reload}>
        Your games and decks are saved as you go, so reloading picks up where you were. The fault:{" "}
        {error.message}
      </EmptyState>
    </PageShell>
  );
}
