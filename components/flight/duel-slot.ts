/** Where a duel in the sector is saved. */
export const DUEL_SLOT = "flight";
