import { create } from "zustand";

export interface Notice {
  id: number;
  /** A warning stays until it is dismissed; the others leave by themselves. */
  tone: "info" | "success" | "warning";
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 6000;
let lastId = 0;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function notify(notice: Omit<Notice, "id">): void {
  const id = ++lastId;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), { ...notice, id }],
  }));
  if (notice.tone !== "warning") setTimeout(() => dismissNotice(id), SHOWN_MS);
}

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Takes a notice down once it is no longer true. */
export function withdrawNotice(text: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.text !== text) }));
}
