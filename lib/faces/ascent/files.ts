export type PictureKind = "relic" | "engraving" | "cell";

/** A picture's name under /faces. Without an id, that of its kind's plain picture. */
export function pictureFile(kind: PictureKind, id?: string): string {
  return id === undefined ? `${kind}.svg` : `${kind}-${id}.svg`;
}

/** A replay may bring content of its own, which gets its kind's plain picture. */
export function pictureUrl(kind: PictureKind, id: string, known: readonly { id: string }[]): string {
  return `/faces/${pictureFile(kind, known.find((item) => item.id === id)?.id)}`;
}
