import { useAtomValue } from 'jotai';
import { FileText } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { standsAlone } from '../../../model/content/availability.ts';
import { type Asset, isSafeUrl, PAGE_TYPE, pathOf, UNSAFE_URL } from '../../../model/index.ts';
import { HiddenBadge } from '../../shared/asset/hidden.tsx';
import { useSearchText } from '../../shared/use-search-text.ts';
import { appGroupsAtom, whyHidden } from '../../state/editing/hidden.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { hostAtom } from '../../state/host.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Listbox, type Option, useListbox } from '../../ui/Listbox.tsx';
import { readAddress } from '../read-address.ts';

export interface ChosenLink {
  href: string;
  /** The id of the app's own page that it leads to. */
  page?: string;
  /** What to show, where no words were selected. */
  words: string;
}

interface LinkFormProps {
  current?: { href?: string; page?: string | null };
  /** Without a link, the current one is to be removed. */
  onDone(link?: ChosenLink): void;
}

/** Anything else is words to find a page by, and never stored as a path that nobody meant. */
const LOOKS_LIKE_ADDRESS = /^[/#?.]|^\S*(?:[/@:]|\.\S)\S*$/;

/** One field, which takes an address or finds a page by its title. */
export function LinkForm({ current, onDone }: LinkFormProps) {
  const linked = useAssets(current?.page ? [current.page] : []).get(current?.page ?? '');
  const [typed, setTyped] = useState(current?.page ? '' : (current?.href ?? ''));
  const [error, setError] = useState<string>();
  const isAddress = LOOKS_LIKE_ADDRESS.test(typed.trim());
  const pages = usePageOptions(isAddress ? '' : typed, onDone);
  const { field, list } = useListbox(pages.options, typed, (option) => option.run());

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const words = typed.trim();
    if (words === '') return current?.page ? setError('Type a title or an address.') : onDone();
    if (!isAddress) return pages.isSearching ? undefined : setError(pages.whyNone);
    const read = readAddress(words);
    if ('error' in read) setError(read.error);
    else if (isSafeUrl(read.value)) onDone({ href: read.value, words });
    else setError(UNSAFE_URL);
  }

  return (
    <form className="link-form stack" onSubmit={submit}>
      {linked && (
        <p className="row">
          <FileText aria-hidden /> <span className="truncate">Leads to {linked.title}</span>
          <HiddenBadge asset={linked} />
        </p>
      )}
      <Field label="Page or address" error={error}>
        {(control) => (
          <TextInput
            {...control}
            {...field}
            role="combobox"
            aria-expanded={pages.options.length > 0}
            placeholder="A page's title, or https://example.com"
            value={typed}
            onChange={(event) => {
              setTyped(event.target.value);
              setError(undefined);
            }}
          />
        )}
      </Field>
      {pages.options.length > 0 && <Listbox label="Pages" {...list} />}
      <div className="row">
        {pages.options.length === 0 && (
          <Button look="primary" type="submit">
            Apply
          </Button>
        )}
        {current && (
          <Button look="quiet" onClick={() => onDone()}>
            Remove link
          </Button>
        )}
      </div>
    </form>
  );
}

/** The pages that have these words. There are none while the words are ahead of the search. */
function usePageOptions(typed: string, onPick: (link: ChosenLink) => void) {
  const { app } = useAtomValue(hostAtom).options;
  const appGroups = useAtomValue(appGroupsAtom);
  const text = useSearchText(typed);
  const { data, error, isLoading } = useRead(
    'searchAssets',
    text ? { text, type: PAGE_TYPE, app } : null,
  );
  const ids = data?.results.map(({ id }) => id) ?? [];
  const assets = useAssets(ids);
  const isSearching = text !== typed.trim() || isLoading || ids.some((id) => !assets.has(id));

  const toOption = (page: Asset): Option => ({
    key: page.id,
    label: page.title,
    detail: page.subtype.name,
    hint: whyHidden(page, new Date(), { appGroups }) && 'Hidden',
    // By its id and not its slug, which may change.
    run: () => onPick({ href: pathOf({ ...page, slugs: [] }), page: page.id, words: page.title }),
  });
  const pages = isSearching ? [] : ids.flatMap((id) => assets.get(id) ?? []);
  return {
    isSearching,
    options: pages.filter(standsAlone).map(toOption),
    whyNone: error?.message ?? 'No page has those words. An address starts with https:// or /.',
  };
}
