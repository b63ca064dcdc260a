import { useStore } from 'jotai';
import { WandSparkles } from 'lucide-react';
import { useEffect } from 'react';
import useSWRImmutable from 'swr/immutable';
import { findSlugFault } from '../../../model/content/slug-rules.ts';
import { type Asset, newId, pathOf, setFields } from '../../../model/index.ts';
import { percentDecode } from '../../../model/pages/urls.ts';
import { TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { loadChunk } from '../../load-chunk.ts';
import { assetsAtom, saveAtom } from '../../state/editing/atoms.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { IconButton } from '../../ui/Button.tsx';

const loadSlugify = () => loadChunk(() => import('../../../model/content/slugify.ts'));

/** Edits an asset's first slug. Only a blank field deletes it, never words that make no slug. */
export function SlugForm({ asset }: { asset: Asset }) {
  const store = useStore();
  const [stored, ...others] = asset.slugs;
  const operation = stored ? 'updateSlug' : 'createSlug';
  const { enabled } = useOperation(operation);
  const storedSlug = stored?.slug ?? '';
  const form = useRecordForm({ slug: storedSlug });
  const typed = form.watch('slug').trim();
  const isChanged = typed !== storedSlug;
  const slugifyIn = useSWRImmutable(isChanged && 'slugify', loadSlugify).data?.slugifyIn;

  // A colleague's new slug shows in a field that has not been touched, or Save would put the old one back.
  const { isDirty } = form.formState;
  useEffect(() => {
    if (!isDirty) form.reset({ slug: storedSlug });
  }, [form, isDirty, storedSlug]);

  async function saveSlugs(
    doing: 'creating' | 'updating' | 'deleting',
    slugs: Asset['slugs'],
    success: string,
  ) {
    try {
      await store.set(
        saveAtom,
        `Change the address of ${asset.title}`,
        setFields(asset, { slugs }),
        success,
      );
    } catch (cause) {
      store.set(
        reportErrorAtom,
        `There was a problem ${doing} the page slug. Please try again.`,
        cause,
      );
      throw cause;
    }
    form.reset({ slug: store.get(assetsAtom).get(asset.id)?.slugs[0]?.slug ?? '' });
  }

  async function save() {
    if (!isChanged) return form.reset({ slug: typed });
    if (stored && typed === '') return saveSlugs('deleting', others, 'Deleted the slug.');

    const slug = (await loadSlugify()).slugifyIn(asset.language, typed);
    const fault = findSlugFault(slug);
    if (fault) return form.setError('slug', { message: fault }, { shouldFocus: true });
    const slugs = [{ id: stored?.id ?? newId(), slug }, ...others];
    await saveSlugs(stored ? 'updating' : 'creating', slugs, `The address is now /${slug}.`);
  }

  function describe(): string {
    if (!isChanged) return `The address is ${percentDecode(pathOf(asset))}.`;
    if (typed === '') return 'Saving deletes the slug. Links that use it will stop working.';
    const next = slugifyIn?.(asset.language, typed);
    if (!next) return 'A slug is made of letters, digits and hyphens.';
    const redirect = stored && stored.slug !== next ? ' The old one will lead there.' : '';
    return `The address will be /${next}.${redirect}`;
  }

  if (!enabled) return null;
  return (
    <RecordForm inline form={form} operation={operation} onSave={save}>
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
