import { CircleOff, RotateCw, Unplug } from "lucide-react";
import type { ReactElement } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { EmptyState, Loading } from "@/components/ui/Placeholder";
import type { Refusal } from "@/lib/engine/core/result";
import { isRetryable } from "@/lib/stores/online/account";
import { LOBBY_HREF } from "./links";

interface ErrorPageProps {
  refusal: Refusal;
  /** Shown unless the refusal is retryable. */
  title?: string;
  /** Hides "Try again", where a reload can't help. */
  isFinal?: boolean;
}

/** A whole page that says why an online page can't be shown. */
export function ErrorPage({
  refusal,
  title = "Online play has stopped",
  isFinal,
}: ErrorPageProps): ReactElement {
  const retryable = isRetryable(refusal);
  const actions = (
    <>
      {!isFinal && (
        <Button tone={retryable ? "primary" : "plain"} icon={RotateCw} onClick={() => location.reload()}>
          Try again
        </Button>
      )}
      <LinkButton tone={retryable ? "plain" : "primary"} href={retryable ? "/" : LOBBY_HREF}>
        {retryable ? "Play solo" : "Go to the lobby"}
      </LinkButton>
    </>
  );
  return (
    <PageShell>
      <h1 className="sr-only">Online</h1>
      <EmptyState
        icon={retryable ? Unplug : CircleOff}
        title={retryable ? "No signal" : title}
        action={actions}
      >
        {refusal.message}{" "}
        {retryable && "Games against NPCs, your decks and your replays all work without it."}
      </EmptyState>
    </PageShell>
  );
}

export function LoadingPage({ label }: { label: string }): ReactElement {
  return (
    <PageShell>
      <h1 className="sr-only">Online</h1>
      <Loading label={label} />
    </PageShell>
  );
}
