import type { Item } from '../../../model/index.ts';
import { nodeAt } from '../../host/marked-nodes.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { acceptorFor } from '../../state/editing/arrange.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';
import { findSubject } from '../../state/editing/subject.ts';
import { hostAtom } from '../../state/host.ts';
import { findPageDrop } from './find-page-drop.ts';
import { type Drop, dropZonesAtom, type Point } from './state.ts';

const SCROLL_EDGE_PX = 48;
const SCROLL_SPEED = 0.4;

/** For one drag of an item: where it would land from a point, and scrolling near the edges. */
export function followDrag(store: Store, item: Item) {
  const { root } = store.get(hostAtom);
  const catalogue = store.get(catalogueAtom);
  const accepts = acceptorFor(store, item);

  const zoneAt = ({ x, y }: Point) => {
    const under = root.elementsFromPoint(x, y);
    return store.get(dropZonesAtom).find(({ element }) => under.includes(element));
  };

  /** The host's element at a point, unless a panel covers it. */
  const pageElementAt = ({ x, y }: Point) => {
    const isCovered = root
      .elementsFromPoint(x, y)
      .some((element) => element.matches('[data-panel]'));
    return isCovered
      ? undefined
      : document.elementsFromPoint(x, y).find((element) => element !== root.host);
  };

  function dropAt(point: Point): Drop | undefined {
    const query = { item, point, accepts };
    const zone = zoneAt(point);
    if (zone) return zone.find(query);

    const assets = store.get(assetsAtom);
    const subject = findSubject(
      nodeAt(pageElementAt(point) ?? null),
      store.get(pageAtom),
      assets,
      catalogue,
    );
    return (
      subject &&
      findPageDrop({ ...query, assets, catalogue, owner: subject.placement.owner }, subject)
    );
  }

  function scrollNear(point: Point) {
    const scroller = zoneAt(point)?.element ?? scrollerOf(pageElementAt(point));
    if (!scroller) return;
    const { top, bottom } =
      scroller === document.scrollingElement
        ? { top: 0, bottom: innerHeight }
        : scroller.getBoundingClientRect();
    const push =
      Math.min(point.y - top - SCROLL_EDGE_PX, 0) + Math.max(point.y - bottom + SCROLL_EDGE_PX, 0);
    if (push !== 0) scroller.scrollBy({ top: push * SCROLL_SPEED, behavior: 'instant' });
  }

  return { dropAt, scrollNear };
}

function scrollerOf(element: Element | null | undefined): Element | null | undefined {
  if (!element) return element;
  if (element === document.body || !element.parentElement) return document.scrollingElement;
  const scrolls =
    element.scrollHeight > element.clientHeight &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  return scrolls ? element : scrollerOf(element.parentElement);
}
