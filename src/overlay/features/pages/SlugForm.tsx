import { useStore } from 'jotai';
import { WandSparkles } from 'lucide-react';
import { useEffect } from 'react';
import useSWRImmutable from 'swr/immutable';
import { findSlugFault } from '../../../model/content/slug-rules.ts';
import { type Asset, pathOf } from '../../../model/index.ts';
import { TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { loadChunk } from '../../load-chunk.ts';
import { hostAtom, pathAtom } from '../../state/host.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom, toastAtom } from '../../state/toasts.ts';
import { IconButton } from '../../ui/Button.tsx';

const loadSlugify = () => loadChunk(() => import('../../../model/content/slugify.ts'));

/** Edits an asset's first slug. Only a blank field deletes it, never words that make no slug. */
export function SlugForm({ asset }: { asset: Asset }) {
  const store = useStore();
  const create = useOperation('createSlug');
  const update = useOperation('updateSlug');
  const remove = useOperation('deleteSlug');
  const [stored, ...others] = asset.slugs;
  const storedSlug = stored?.slug ?? '';
  const form = useRecordForm({ slug: storedSlug });
  const typed = form.watch('slug').trim();
  const isChanged = typed !== storedSlug;
  const slugify = useSWRImmutable(isChanged && 'slugify', loadSlugify).data?.slugify;

  // A colleague's new slug shows in a field that has not been touched, or Save would put the old one back.
  const { isDirty } = form.formState;
  useEffect(() => {
    if (!isDirty) form.reset({ slug: storedSlug });
  }, [form, isDirty, storedSlug]);

  const report = (doing: 'creating' | 'updating' | 'deleting') => (cause: unknown) => {
    store.set(
      reportErrorAtom,
      `There was a problem ${doing} the page slug. Please try again.`,
      cause,
    );
    throw cause;
  };

  function showSaved(slug: string, message: string) {
    form.reset({ slug });
    store.set(toastAtom, { tone: 'success', message });
  }

  async function deleteSlug(id: string) {
    const isOnIt = store.get(pathAtom).replace(/\/$/, '').toLowerCase() === pathOf(asset);
    await remove.run({ id }).catch(report('deleting'));
    showSaved(others[0]?.slug ?? '', 'Deleted the slug.');
    if (isOnIt) store.get(hostAtom).adapter.navigate(pathOf({ ...asset, slugs: others }));
  }

  async function save() {
    if (!isChanged) return form.reset({ slug: typed });
    if (stored && typed === '') return deleteSlug(stored.id);

    const slug = (await loadSlugify()).slugify(typed);
    const fault = findSlugFault(slug);
    if (fault) return form.setError('slug', { message: fault }, { shouldFocus: true });
    const { asset_slug } = await (stored
      ? update.run({ id: stored.id, slug }).catch(report('updating'))
      : create.run({ asset_id: asset.id, slug }).catch(report('creating')));
    showSaved(asset_slug.slug, `The address is now /${asset_slug.slug}.`);
  }

  function describe(): string {
    if (!isChanged) return `The address is ${pathOf(asset)}.`;
    if (typed === '') return 'Saving deletes the slug. Links that use it will stop working.';
    const next = slugify?.(typed);
    if (!next) return 'A slug is made of letters, digits and hyphens.';
    const redirect = stored && stored.slug !== next ? ' The old one will lead there.' : '';
    return `The address will be /${next}.${redirect}`;
  }

  if (!(stored ? update : create).enabled) return null;
  return (
    <RecordForm inline form={form} operation={stored ? 'updateSlug' : 'createSlug'} onSave={save}>
      <TextField
        form={form}
        name="slug"
        label="Slug"
        help={describe()}
        actions={
          <IconButton
            icon={WandSparkles}
            label="Use the title"
            onClick={() =>
              form.setValue('slug', asset.title, { shouldDirty: true, shouldValidate: true })
            }
          />
        }
      />
    </RecordForm>
  );
}
