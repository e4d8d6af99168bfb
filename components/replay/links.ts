export const PRACTICE_HREF = "/replays/practice";

export function watchHref(id: string): string {
  return `/replays/watch?id=${encodeURIComponent(id)}`;
}

export function reviewHref(id: string): string {
  return `${watchHref(id)}&review`;
}
