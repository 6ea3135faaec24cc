/**
 * A browser that translates the page puts a `font` element in the place of each text node, and
 * Preact goes on writing to the node. So a node whose words change is put back, to be translated anew.
 */
export function keepTranslatedTextLive() {
  const translations = new WeakMap<Node, ChildNode>();
  const observer = new MutationObserver((changes) => {
    for (const { target, addedNodes, removedNodes, previousSibling } of changes) {
      translations.get(target)?.replaceWith(target);
      const [text, font] = [removedNodes[0], addedNodes[0] ?? previousSibling];
      if (text instanceof Text && font instanceof HTMLFontElement) {
        translations.set(text, font);
        observer.observe(text, { characterData: true });
      }
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
