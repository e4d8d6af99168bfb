import { Bot, Link2, Radar, Swords } from "lucide-react";
import { useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { OptionTile } from "@/components/resonance/setup/OptionTile";
import { Button, LinkButton } from "@/components/ui/Button";
import { useWakeLock } from "@/components/ui/use-wake-lock";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import { TIMES } from "@/lib/protocol/online/limits";
import { MODES, type Mode } from "@/lib/protocol/online/table";
import type { LobbyRoom, Search } from "@/lib/stores/online/lobby";
import { remember, useOnlineMemory } from "@/lib/stores/online/memory";
import { NotifyToggle } from "../alerts";
import { LoadoutPicker } from "../LoadoutPicker";
import { MODE_NAMES, ModeArt } from "../modes";
import { useNow } from "../timing";
import { HostDialog } from "./HostDialog";
import { Section } from "./Section";

const BLURBS: Record<Mode, string> = {
  combat: "Ship against ship",
  constructed: "Resonance, own deck",
  shared: "Resonance, one deck",
  dual: "Resonance, best of 3",
};

export function PlayPanel({ room }: { room: LobbyRoom }): ReactElement {
  const mode = useOnlineMemory((memory) => memory.mode);
  const search = useStore(room.state, (state) => state.search);
  const queued = useStore(room.state, ({ lobby }) => lobby?.queued);
  const isOpen = useStore(room.network, ({ connection }) => connection.status === "open");
  const [hosting, setHosting] = useState(false);
  const choose = (next: Mode): void => {
    remember({ mode: next });
    if (search) void room.search(next);
  };

  return (
    <Section icon={Swords} title="Play" aside="Every card is open to everyone">
      <div role="radiogroup" aria-label="Game" className="grid grid-cols-2 gap-2.5 sm:grid-cols-4">
        {MODES.map((id) => (
          <OptionTile
            key={id}
            group="mode"
            label={MODE_NAMES[id]}
            checked={id === mode}
            onSelect={() => choose(id)}
            className="overflow-hidden"
          >
            <ModeArt mode={id} className="h-20 lg:h-[clamp(7rem,19dvh,10rem)]" />
            <span className="block border-t border-white/8 px-3 py-2">
              <b className="block font-display font-semibold">{MODE_NAMES[id]}</b>
              <span className="block text-xs text-muted">{BLURBS[id]}</span>
            </span>
            {queued && queued[id] > (search?.mode === id ? 1 : 0) && (
              <span className="absolute top-1.5 left-1.5 rounded-md bg-good px-1.5 font-display text-xs font-bold text-void">
                {queued[id]} waiting
              </span>
            )}
          </OptionTile>
        ))}
      </div>
      <div className="min-h-24">
        <LoadoutPicker mode={mode} />
      </div>
      {search ? (
        <Searching search={search} onStop={() => room.stopSearch()} />
      ) : (
        <div className="mt-auto grid gap-x-3 gap-y-1.5 text-center text-xs text-muted sm:grid-flow-col sm:grid-cols-[1.25fr_1fr_1fr] sm:grid-rows-[auto_auto]">
          <Button tone="primary" size="lg" icon={Swords} disabled={!isOpen} onClick={() => room.search(mode)}>
            Find a ranked match
          </Button>
          <p>{TIMES.turn / 1000} seconds a turn, for rank points</p>
          <Button size="lg" icon={Link2} disabled={!isOpen} onClick={() => setHosting(true)}>
            Invite a friend
          </Button>
          <p>By link or QR code, timed or not</p>
          <LinkButton size="lg" icon={Bot} href={NPC_GAMES[mode]}>
            Play an NPC
          </LinkButton>
          <p>At once, unranked</p>
        </div>
      )}
      <NotifyToggle />
      {hosting && <HostDialog mode={mode} onClose={() => setHosting(false)} />}
    </Section>
  );
}

const OFFER_NPC_SECONDS = 15;

const NPC_GAMES: Record<Mode, string> = {
  combat: "/combat?quick",
  constructed: "/play?quick",
  shared: "/play?custom",
  dual: "/play?custom",
};

function Searching({ search, onStop }: { search: Search; onStop: () => void }): ReactElement {
  const seconds = Math.max(0, Math.floor((useNow() - search.since) / 1000));
  const offersNpc = seconds >= OFFER_NPC_SECONDS;
  useWakeLock(true);
  return (
    <div className="mt-auto flex min-h-17.5 animate-fade-in flex-wrap items-center gap-x-3 gap-y-2 rounded-xl border border-accent/50 bg-accent/8 px-4 py-2">
      <Radar aria-hidden className="size-8 shrink-0 animate-spin text-accent [animation-duration:3s]" />
      <div className="flex-1 basis-48">
        <p className="font-display font-semibold">
          Finding a {MODE_NAMES[search.mode]} match{" "}
          <span role="timer" className="text-accent">
            {minutesAndSeconds(seconds)}
          </span>
        </p>
        <p role="status" className="text-sm text-muted">
          {offersNpc
            ? "Nobody has come yet. Wait on, or play unranked."
            : "Looking for a pilot near your rank."}
        </p>
      </div>
      {offersNpc && (
        <LinkButton tone="primary" icon={Bot} href={NPC_GAMES[search.mode]}>
          Play an NPC
        </LinkButton>
      )}
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}
