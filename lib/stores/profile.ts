import { useEffect } from "react";
import { create } from "zustand";
import type { Profile } from "@/lib/progression/profile";
import { loadProfile, watchProfile } from "@/lib/storage/profile";

const useProfileStore = create<{ profile: Profile | null }>(() => ({ profile: null }));

let watching = false;

/** The profile as stored now. */
async function currentProfile(): Promise<Profile> {
  if (!watching) watchProfile(() => void currentProfile());
  watching = true;
  const profile = await loadProfile();
  useProfileStore.setState({ profile });
  return profile;
}

/** Null until the save has been read; follows rewards and other tabs from then on. */
export function useProfile(): Profile | null {
  useEffect(() => {
    if (!watching) void currentProfile();
  }, []);
  return useProfileStore((state) => state.profile);
}
