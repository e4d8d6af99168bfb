import { useEffect } from "react";
import type { Mood, MusicPlayer } from "@/lib/audio/music/player";
import { maxBy } from "@/lib/engine/core/list";
import { untilLoaded } from "./loading";
import { useSettings } from "./settings";

const requests = new Set<Mood>();
let player: MusicPlayer | null = null;
let isLoading = false;
let isListening = false;

function update(): void {
  const { music, muted } = useSettings.getState();
  const volume = muted ? 0 : music;
  const mood = requests.size > 0 ? maxBy([...requests], ({ tension }) => tension) : null;
  if (player) return player.follow(mood, volume);
  if (isLoading || !mood || volume === 0 || !navigator.userActivation?.hasBeenActive) return;
  isLoading = true;
  void untilLoaded(() => import("@/lib/audio/music/player")).then(({ MusicPlayer }) => {
    player = new MusicPlayer();
    update();
  });
}

function listen(): void {
  if (isListening) return;
  isListening = true;
  useSettings.subscribe(update);
  for (const gesture of ["pointerup", "keydown"]) window.addEventListener(gesture, update, { capture: true });
}

/**
 * Asks for a theme while the component is mounted; the tensest request is played. The music's script is
 * fetched only once there has been a gesture, without which a browser allows no sound.
 */
export function useMusic(theme: Mood["theme"] | null, tension: number): void {
  useEffect(() => {
    if (!theme || typeof AudioContext === "undefined") return;
    const mood = { theme, tension };
    listen();
    requests.add(mood);
    update();
    return () => {
      requests.delete(mood);
      update();
    };
  }, [theme, tension]);
}
