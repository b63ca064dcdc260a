const LIST_STYLE = /mso-list:\s*l\d+\s+level(\d+)/i;
const MARKER_STYLE = /mso-list:\s*ignore/i;
const NUMBERING = /^\(?(?:(\d+)(?:\.\d+)*[.)]?|[a-z]+[.)])$/i;

interface OpenList {
  element: Element;
  level: number;
}

/** Word copies a list as paragraphs that each start with a typed-out marker. This makes it a list. */
export function rebuildWordLists(root: Element) {
  let open: OpenList[] = [];

  for (const paragraph of root.querySelectorAll<HTMLElement>('p[data-style]')) {
    const level = Number(LIST_STYLE.exec(paragraph.dataset.style ?? '')?.[1]);
    if (!level) continue;
    const numbering = NUMBERING.exec(takeMarker(paragraph));
    const tag = numbering ? 'ol' : 'ul';

    const continues = paragraph.previousElementSibling === open[0]?.element;
    open = open.filter(
      (list) =>
        continues &&
        (list.level < level || (list.level === level && list.element.localName === tag)),
    );
    if (open.at(-1)?.level !== level) {
      const element = root.ownerDocument.createElement(tag);
      if (numbering?.[1] && open.length === 0) element.setAttribute('start', numbering[1]);
      const holder = open.at(-1)?.element.lastElementChild;
      if (holder) holder.append(element);
      else paragraph.before(element);
      open.push({ element, level });
    }

    const item = root.ownerDocument.createElement('li');
    item.append(paragraph);
    open.at(-1)?.element.append(item);
  }
}

function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll<HTMLElement>('[data-style]')].find(({ dataset }) =>
    MARKER_STYLE.test(dataset.style ?? ''),
  );
  marker?.remove();
  return marker?.textContent?.trim() ?? '';
}
