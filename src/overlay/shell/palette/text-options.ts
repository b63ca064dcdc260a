import { Type } from 'lucide-react';
import {
  bindText,
  type ComposedPage,
  type JsonObject,
  nameOf,
  plainTextOf,
  walk,
} from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { editNodeAtom } from '../../state/selection.ts';
import type { Option } from '../../ui/Listbox.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';

const MAX_TEXTS = 20;

/** The texts of the page, as pupils read them, that match. Choosing one puts the caret in its field. */
export function textOptions(
  store: Store,
  page: ComposedPage,
  scopes: JsonObject,
  search: string,
): Option[] {
  const options: Option[] = [];
  for (const { id: section, owner, tree } of page.sections) {
    for (const node of walk(tree)) {
      for (const [textKey, value] of Object.entries(node.text ?? {})) {
        const words = bindText(plainTextOf(value), scopes);
        if (!matchesSearch(search, words)) continue;

        const ref = { section, node: node.id, owner };
        options.push({
          key: `${owner}/${section}/${node.id}/${textKey}`,
          group: 'On this page',
          icon: Type,
          label: words.split('\n').find((line) => matchesSearch(search, line)) ?? words,
          hint: nameOf(store.get(catalogueAtom), node),
          run() {
            store.set(editNodeAtom, { ...ref, textKey });
            revealNode(ref);
          },
        });
        if (options.length === MAX_TEXTS) return options;
      }
    }
  }
  return options;
}
