import type { ReactElement } from "react";
import { encode } from "uqr";
import { gameHref } from "../links";
import { ShareLink, useSharedAddress } from "./ShareLink";

export function Invite({ game }: { game: string }): ReactElement | null {
  const address = useSharedAddress(gameHref(game));
  if (!address) return null;
  return (
    <section aria-label="Invite" className="panel shrink-0 animate-rise space-y-3 p-4 sm:p-5 md:w-80">
      <header>
        <h2 className="font-display text-xl font-bold">Invite a friend</h2>
        <p className="text-sm text-muted">
          Whoever opens this can take a seat or, once the table is full, watch.
        </p>
      </header>
      <QrCode text={address.url} />
      <ShareLink label="Invite link" address={address} />
    </section>
  );
}

function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label="QR code of the invite link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-52 rounded-xl bg-white fill-void"
    >
      <path d={squares.join("")} />
    </svg>
  );
}
