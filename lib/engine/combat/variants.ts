/**
 * A variant is a card or a ship under another name, with numbers of its own in a duel's tuning: an upgrade, a
 * power, a module, a hostile or one of its moves. It borrows the picture, effect and sound of its base. Its id
 * holds both, as in `heavy-barrage/Broadside`, and goes wherever the base's id may. No deck file can name one.
 */
export function variantOf<Id extends string>(base: Id, name: string): Id {
  return `${base}/${name}` as Id;
}

/** The id itself, unless it is a variant's. */
export function baseOf<Id extends string>(id: Id): Id {
  const slash = id.indexOf("/");
  return slash < 0 ? id : (id.slice(0, slash) as Id);
}

const UPGRADE = "+";

export function upgradeOf<Id extends string>(base: Id): Id {
  return variantOf(base, UPGRADE);
}

export function isUpgrade(id: string): boolean {
  return id === upgradeOf(baseOf(id));
}

/** What a card or a ship is called, given the name of its base. */
export function variantName(id: string, baseName: string): string {
  return isUpgrade(id) ? baseName + UPGRADE : id.slice(baseOf(id).length + 1) || baseName;
}
