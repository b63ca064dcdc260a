import {
  type Assets,
  apply,
  assetChangedBy,
  assetsNeededBy,
  indexAssets,
  isOutlet,
  type Step,
} from '../../model/index.ts';
import { ApiError } from '../api-error.ts';
import { attemptStep } from '../attempt-step.ts';
import type { Input, Output } from '../table.ts';
import { type DocumentBackend, readDocuments, type StoredDocument, saveDocument } from './store.ts';

const MAX_ATTEMPTS = 5;

/**
 * Reads, applies and saves against the version, and starts again when a colleague got there first.
 * Each document remembers its own steps, so a request that stored only some of them can be resent.
 */
export async function saveEdits(
  { steps }: Input<'saveEdits'>,
  backend: DocumentBackend,
): Promise<Output<'saveEdits'>> {
  let skipped: string[] | undefined;

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const documents = new Map(
      (await readNeeded(backend, steps)).map((each) => [each.asset.id, each]),
    );
    const left = steps.map((step) => ({
      ...step,
      edits: step.edits.filter(
        (edit) => !documents.get(assetChangedBy(edit))?.steps.includes(step.id),
      ),
    }));
    const stored = left.filter(({ edits }) => edits.length === 0).map(({ id }) => id);
    skipped ??= stored;

    const assets = indexAssets([...documents.values()].map(({ asset }) => asset));
    const edited = left.reduce(
      (current, step) => attemptStep(step, assets, stored, () => apply(current, step.edits)),
      assets,
    );
    if (await saveChanged(backend, documents, edited, left)) {
      return { assets: [...documents.values()].map(({ asset }) => asset), skipped };
    }
  }
  throw new ApiError(503, 'Others keep saving this page at the same moment. Try again.');
}

/** The documents that the steps name. With an outlet among them, also the sections that may be another. */
async function readNeeded(backend: DocumentBackend, steps: Step[]): Promise<StoredDocument[]> {
  const edits = steps.flatMap((step) => step.edits);
  const ids = assetsNeededBy(edits);
  const named = await readDocuments(backend, ids);
  const hasOutlet =
    named.some(({ asset }) => isOutlet(asset)) ||
    edits.some((edit) => edit.op === 'create' && !edit.section.tree);
  if (!hasOutlet) return named;
  const listed = named.flatMap(({ asset }) => asset.section_ids).filter((id) => !ids.includes(id));
  return [...named, ...(await readDocuments(backend, listed))];
}

/** New sections go first, so that no page ever lists one that is not there. */
async function saveChanged(
  backend: DocumentBackend,
  documents: Map<string, StoredDocument>,
  edited: Assets,
  steps: Step[],
): Promise<boolean> {
  const changed = [...new Set(steps.flatMap(({ edits }) => edits.map(assetChangedBy)))];
  const newFirst = changed.toSorted((a, b) => Number(documents.has(a)) - Number(documents.has(b)));

  for (const asset of newFirst.flatMap((id) => edited.get(id) ?? [])) {
    const own = steps.filter(({ edits }) =>
      edits.some((edit) => assetChangedBy(edit) === asset.id),
    );
    const saved = await saveDocument(
      backend,
      documents.get(asset.id),
      asset,
      own.map(({ id }) => id),
    );
    if (!saved) return false;
    documents.set(asset.id, saved);
  }
  return true;
}
