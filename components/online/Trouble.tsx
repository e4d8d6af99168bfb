import { CircleOff, RotateCw, Unplug } from "lucide-react";
import type { ReactElement } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";
import type { Refusal } from "@/lib/engine/core/result";
import { isRetryable } from "@/lib/session/online/api";
import { LOBBY_HREF } from "./links";

interface TroubleProps {
  refusal: Refusal;
  /** For a refusal that the server meant. */
  title?: string;
  /** Loading the page again could change nothing. */
  isFinal?: boolean;
}

/** A whole page that says why an online page can't be shown. */
export function Trouble({ refusal, title = "Online play has stopped", isFinal }: TroubleProps): ReactElement {
  const passing = isRetryable(refusal);
  const actions = (
    <>
      {!isFinal && (
        <Button tone={passing ? "primary" : "plain"} icon={RotateCw} onClick={() => location.reload()}>
          Try again
        </Button>
      )}
      <LinkButton tone={passing ? "plain" : "primary"} href={passing ? "/" : LOBBY_HREF}>
        {passing ? "Play solo" : "Go to the lobby"}
      </LinkButton>
    </>
  );
  return (
    <PageShell>
      <h1 className="sr-only">Online</h1>
      <EmptyState icon={passing ? Unplug : CircleOff} title={passing ? "No signal" : title} action={actions}>
        {refusal.message} {passing && "Games against NPCs, your decks and your replays all work without it."}
      </EmptyState>
    </PageShell>
  );
}
