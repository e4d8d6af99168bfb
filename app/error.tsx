"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { Button, LinkButton } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";

export default function ErrorPage({ error }: { error: Error }): ReactElement {
  const actions = (
    <>
      <LinkButton href="/">Home</LinkButton>
      <Button tone="primary" onClick={() => window.location.reload()}>
        Reload
      </Button>
    </>
  );
  return (
    <main className="starfield grid min-h-dvh items-center">
      <EmptyState icon={TriangleAlert} title="This page ran into a fault" action={actions}>
        Your games and decks are saved as you go, so reloading picks up where you were. The fault:{" "}
        {error.message}
      </EmptyState>
    </main>
  );
}
