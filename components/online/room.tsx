import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { useOwned } from "@/components/ui/use-owned";
import type { AnyRoom } from "@/lib/stores/online/room";

function close(room: AnyRoom): void {
  room.close();
}

/** Stays in a room for as long as the component is mounted; null before that. */
export function useRoom<R extends AnyRoom>(open: () => R): R | null {
  return useOwned<R>(open, close);
}

/** Floats over the page while a room's connection is down. */
export function Reconnecting({ room, children }: { room: AnyRoom; children: string }): ReactElement {
  const { connection } = useStore(room.network);
  const lost = connection.status === "lost" || (connection.status === "open" && connection.isSilent);
  const cause = connection.status === "lost" ? connection.cause : undefined;
  return (
    <p
      role="status"
      className={clsx(
        "pointer-events-none fixed top-3 left-1/2 z-60 flex w-max max-w-[94vw] -translate-x-1/2 items-center gap-2.5 text-sm",
        lost && "panel animate-rise border-warn/60 bg-deep px-4 py-2 shadow-2xl",
      )}
    >
      {lost && (
        <>
          <LoaderCircle aria-hidden className="size-4 shrink-0 animate-spin text-warn" />
          <span>
            <b className="text-warn">Reconnecting.</b> {cause?.message ?? children}
          </span>
        </>
      )}
    </p>
  );
}
