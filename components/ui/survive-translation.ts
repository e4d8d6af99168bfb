/**
 * A page translator swaps each text node for a `<font>` element. React goes on updating the node that is no longer
 * there, so the words freeze, and it throws when it removes that node or inserts before it. This puts the node back
 * whenever React touches it, and the translator then translates it afresh. Returns the way to stop.
 */
export function surviveTranslation(root: Node): () => void {
  const standIns = new WeakMap<Node, ChildNode[]>();
  const { insertBefore, removeChild } = Node.prototype;

  function restore(text: Node): void {
    const [first, ...others] = standIns.get(text) ?? [];
    standIns.delete(text);
    if (text.parentNode) return;
    first?.replaceWith(text);
    for (const other of others) other.remove();
  }

  function notice(records: MutationRecord[]): void {
    const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
    for (const { type, target, addedNodes, removedNodes, previousSibling } of records) {
      if (type === "characterData") restore(target);
      for (const text of removedNodes) {
        if (!(text instanceof Text) || text.parentNode) continue;
        // The stand-ins either replaced the text, or were put just before it and the text then removed.
        const fonts = [...addedNodes].filter(isFont);
        for (let font = previousSibling; isFont(font) && added.has(font); font = font.previousSibling)
          fonts.unshift(font);
        if (fonts.length > 0) adopt(text, fonts);
        for (const font of fonts) added.delete(font);
      }
    }
  }

  function adopt(text: Text, fonts: ChildNode[]): void {
    standIns.set(text, fonts);
    observer.observe(text, { characterData: true });
    // Only a translated page pays for these.
    if (Node.prototype.removeChild !== removeChild) return;
    Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
      restore(child);
      return removeChild.call(this, child) as T;
    };
    Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, next: Node | null): T {
      if (next) restore(next);
      restore(node);
      return insertBefore.call(this, node, next) as T;
    };
  }

  const observer = new MutationObserver(notice);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    observer.disconnect();
    Object.assign(Node.prototype, { insertBefore, removeChild });
  };
}

function isFont(node: Node | null): node is Element {
  return node?.nodeName === "FONT";
}
