// A Deleted page keeps its slug. These say so, and offer to free it.
import { useAtom, useStore } from 'jotai';
import { Link, X } from 'lucide-react';
import { type Asset, type Edit, newId, setFields } from '../../../model/index.ts';
import { saveAtom } from '../../state/editing/atoms.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { focusPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { takenSlugAtom } from './state.ts';

function useSaveSlugs() {
  const store = useStore();
  return (label: string, edits: Edit[], success: string) => {
    // The button goes with its notice.
    store.set(focusPanelAtom, 'curriculum');
    store
      .set(saveAtom, label, edits, success)
      .catch((cause: Error) =>
        store.set(reportErrorAtom, `The address was not changed. ${cause.message}`, cause),
      );
  };
}

/** For a Deleted page. */
export function KeptSlugNotice({ asset }: { asset: Asset }) {
  const save = useSaveSlugs();
  const { permitted } = useOperation('deleteSlug');
  const addresses = asset.slugs.map(({ slug }) => `/${slug}`).join(' and ');
  if (!addresses) return null;

  const free = () =>
    save(
      `Free the address of ${asset.title}`,
      setFields(asset, { slugs: [] }),
      `Another page can now have ${addresses}.`,
    );
  return (
    <Notice icon={Link} action={permitted && <Button onClick={free}>Free the address</Button>}>
      It keeps {addresses} in case it is brought back, so no other page can have that.
    </Notice>
  );
}

/** For a page that was just added, and would have had a Deleted page's slug. */
export function TakenSlugNotice() {
  const [taken, setTaken] = useAtom(takenSlugAtom);
  const assets = useAssets(taken ? [taken.holder] : []);
  const save = useSaveSlugs();
  const [holder, page] = [assets.get(taken?.holder ?? ''), assets.get(taken?.page ?? '')];
  if (!taken || !page || !holder?.slugs.some(({ slug }) => slug === taken.slug)) return null;

  const { slug } = taken;
  const take = () =>
    save(
      `Give /${slug} to ${page.title}`,
      [
        ...setFields(holder, { slugs: holder.slugs.filter((each) => each.slug !== slug) }),
        ...setFields(page, { slugs: [{ id: newId(), slug }, ...page.slugs] }),
      ],
      `The address is now /${slug}.`,
    );
  return (
    <Notice
      icon={Link}
      action={<IconButton icon={X} label="Leave it" onClick={() => setTaken(undefined)} />}
    >
      <div className="curriculum-note stack">
        The address /{slug} belongs to the Deleted page "{holder.title}", which keeps it in case it
        is brought back. So the new page has no short address yet.
        <Button onClick={take}>Give it to the new page</Button>
      </div>
    </Notice>
  );
}
