import { ApiError, type Client } from '../../../api/index.ts';
import {
  ACTIVE_STATUS,
  type Asset,
  apply,
  type Catalogue,
  type Edit,
  indexAssets,
  mediaDetailsOf,
  newId,
  pathOf,
  setFields,
  setValue,
  textOf,
} from '../../../model/index.ts';
import { wordsIn } from '../../../model/rich-text/rich-text.ts';
import type { Note } from '../../shared/paste/notes.ts';
import type { Reading } from '../../shared/paste/read-html.ts';
import { type Part, putParts, toComponents } from '../../shared/paste/to-components.ts';

/** Where imported pages go. */
export interface Destination {
  client: Client;
  catalogue: Catalogue | undefined;
  app: { id: string; sur_id: string };
  subtypeId: number;
  mediaGroupIds: string[];
  /** Without one, pages are made in Live, and stay hidden. */
  draft?: string;
}

export interface MadePage {
  title: string;
  path: string;
  notes: Note[];
}

/** As JSON, and well within a request's limit. */
const SAVE_LENGTH = 2_000_000;
const MAX_TITLE_LENGTH = 200;

/** `items` are the reading's pictures, as they were uploaded. */
export async function makePage(
  to: Destination,
  reading: Reading,
  fileName: string,
  items: Asset[] = [],
): Promise<MadePage> {
  const { client, catalogue, app, draft } = to;
  const how = draft ? { draft } : undefined;
  const save = (edits: Edit[]) => client.saveSteps([{ id: newId(), label: 'Import', edits }], how);
  const { title, heading } = titleOf(reading, fileName);

  const request = { subtype_id: to.subtypeId, sur_ids: [app.sur_id], is_cloneable_template: false };
  const { pages } = await client.call('createPage', { ...request, request_key: newId() }, how);
  const page = pages[0] as Asset;
  const path = pathOf(page);
  const notes: Note[] = [];

  try {
    const around = await client.call('readPageSources', { app: app.id, path }, how);
    const showsTitle = around.assets.some(({ tree }) => drawsTitle(tree));
    const blocks = reading.blocks.filter((block) => !(showsTitle && block === heading));
    let assets = indexAssets([page]);
    await save([...setFields(page, { title }), ...altTextsFor(items, reading)]);
    for (const parts of inBatches(toComponents(catalogue, blocks))) {
      const { edits } = putParts(assets, catalogue, { asset: page.id, before: null }, parts);
      await save(edits);
      assets = apply(assets, edits);
    }
  } catch (cause) {
    const message = `The page is not complete. ${(cause as Error).message}`;
    return { title, path, notes: [{ isLoss: true, message }] };
  }

  // In a draft the page is made ready, so that publishing the draft is all that it takes.
  const fields = { media_group_ids: to.mediaGroupIds, ...(draft && { status_id: ACTIVE_STATUS }) };
  await save(setFields(page, fields)).catch((cause: Error) => {
    const why = cause instanceof ApiError && cause.status === 403 ? '' : ` ${cause.message}`;
    const message = `Pupils get it once someone who may publish gives it a media group and makes it Active.${why}`;
    notes.push({ isLoss: false, message });
  });
  return { title, path, notes };
}

/** Whether a text of a template is the page's title and nothing else. */
const drawsTitle = (tree: Asset['tree']) => /"\{\{ ?asset\.title ?\}\}"/.test(JSON.stringify(tree));

/** A first heading of level 1, or else the title that the file gives itself, or else its name. */
function titleOf({ blocks: [first], title }: Reading, fileName: string) {
  const isTitle = first?.type === 'heading' && first.attrs?.level === 1;
  const choices = [
    isTitle ? wordsIn(first) : '',
    title ?? '',
    fileName.replace(/\.\w+$/, ''),
    fileName,
  ];
  const tidy = choices.map((each) => [...each.replace(/[\s\p{Cc}]+/gu, ' ').trim()]);
  const chosen = tidy.find(({ length }) => length > 1) ?? [];
  const holdsAll =
    chosen === tidy[0] &&
    chosen.length <= MAX_TITLE_LENGTH &&
    first?.content?.every(
      ({ type, marks = [] }) => type === 'text' && marks.every((mark) => mark.type === 'bold'),
    );
  return {
    title: chosen.slice(0, MAX_TITLE_LENGTH).join(''),
    heading: holdsAll ? first : undefined,
  };
}

/** An item that has no alt text takes that of its first use, for whoever uses it next. */
function altTextsFor(items: Asset[], { pictures }: Reading): Edit[] {
  const assets = indexAssets(items);
  return [...assets.values()].flatMap((item) => {
    const details = mediaDetailsOf(item);
    const use = pictures.find(({ node }) => node.attrs?.src === item.id && node.attrs.alt);
    const alt = textOf(use?.node.attrs?.alt);
    if (!alt || alt.length > 2000 || details?.alt || details?.decorative) return [];
    return setValue(assets, { asset: item.id }, ['extended_data', 'media', 'alt'], alt);
  });
}

function inBatches(parts: Part[]): Part[][] {
  const batches: Part[][] = [];
  let length = SAVE_LENGTH;
  for (const part of parts) {
    if (length >= SAVE_LENGTH) [batches[batches.length], length] = [[], 0];
    batches.at(-1)?.push(part);
    length += JSON.stringify(part).length;
  }
  return batches;
}
