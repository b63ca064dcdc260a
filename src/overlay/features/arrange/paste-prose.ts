import { working } from '../../activity.ts';
import { loadChunk } from '../../load-chunk.ts';
import { escapeText, Unreadable } from '../../shared/paste/markup.ts';
import { type Pasted, refusePaste, settlePaste, tellLosses } from '../../shared/paste/pasted.ts';
import { readHtml } from '../../shared/paste/read-html.ts';
import { putParts, toComponents } from '../../shared/paste/to-components.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { arrangeAtom } from '../../state/editing/arrange.ts';
import { draftIdAtom } from '../../state/editing/atoms.ts';
import { placeFor } from '../../state/editing/place-for.ts';
import { pathAtom } from '../../state/host.ts';
import { selectionAtom } from '../../state/selection.ts';

/** A heading or a fence, each with more to follow. Other plain text stays as typed: `2 * 3 * 4` holds no italics. */
const LOOKS_LIKE_MARKDOWN = /^(#{1,6} \S.*\r?\n\s*\S|```)/m;

/** Makes the host's components of what was copied elsewhere, in one step. */
export async function pasteProse(store: Store, pasted: Pasted) {
  try {
    await working(putOnPage(store, pasted));
  } catch (cause) {
    if (!(cause instanceof Unreadable)) throw cause;
    refusePaste(store, cause.message);
  }
}

async function read({ text, html }: Pasted) {
  if (html) return readHtml(html);
  if (LOOKS_LIKE_MARKDOWN.test(text))
    return (await loadChunk(() => import('../../shared/paste/read-markdown.ts'))).readMarkdown(
      text,
    );
  const lines = text.split(/\r\n?|\n/);
  return readHtml(lines.map((line) => `<p>${escapeText(line)}</p>`).join(''));
}

async function putOnPage(store: Store, pasted: Pasted) {
  const catalogue = store.get(catalogueAtom);
  const whereNow = () => `${store.get(draftIdAtom)} ${store.get(pathAtom)}`;
  const [where, selection] = [whereNow(), store.get(selectionAtom)];
  const reading = await read(pasted);
  // Before any upload, so that a paste which has no place leaves nothing in Media.
  const nodes = toComponents(catalogue, reading.blocks).map(({ node }) => node);
  const place = placeFor(store, nodes);
  if (!place) throw new Unreadable('There is no page here.');

  await settlePaste(store, pasted, reading);
  if (whereNow() !== where)
    throw new Unreadable('The page was left before the paste was ready. Paste it again.');
  const parts = toComponents(catalogue, reading.blocks);
  const select = store.get(selectionAtom) === selection;
  if (parts.length > 0)
    store.set(arrangeAtom, 'Paste text', (assets) => putParts(assets, catalogue, place, parts), {
      select,
    });
  if (!tellLosses(store, reading.notes) && parts.length === 0)
    throw new Unreadable('The clipboard holds nothing that a page can show.');
}
