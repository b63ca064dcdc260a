import { toDraftTitle } from '../../../model/drafts/draft-rules.ts';
import { type Asset, newId } from '../../../model/index.ts';
import type { Note } from '../../shared/paste/notes.ts';
import { settlePictures, type Upload } from '../../shared/paste/settle-pictures.ts';
import { toComponents } from '../../shared/paste/to-components.ts';
import { type Destination, makePage } from './make-page.ts';
import { isPicture, readFile } from './read-file.ts';

/** What became of one file. */
export interface Outcome {
  name: string;
  page?: { title: string; path: string };
  /** Why there is no page. */
  refusal?: string;
  notes: Note[];
}

export interface Report {
  /** The draft that holds the pages. */
  draft?: string;
  outcomes: Outcome[];
}

interface ImportOptions extends Destination {
  /** Whether to start a draft, once there is a page to put in it. */
  needsDraft: boolean;
  upload(files: File[], how: { draft?: string; onItem(item: Asset): void }): ReturnType<Upload>;
  /** Hears of each file as its turn comes, with the report so far. Answers whether to go on. */
  onTurn?(file: File, index: number, count: number, report: Report): boolean;
}

/** Makes a page of each file, in the order of their names. No file's failure stops another. Never rejects. */
export async function importFiles(chosen: File[], options: ImportOptions): Promise<Report> {
  const { client, app, catalogue, needsDraft, upload, onTurn } = options;
  const pictures = chosen.filter(isPicture);
  const files = chosen
    .filter((file) => !isPicture(file))
    .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  const unused = new Set(pictures);
  const request_key = newId();
  const outcomes: Outcome[] = [];
  let { draft } = options;

  async function importFile(file: File): Promise<Outcome> {
    const { reading, fileAt } = await readFile(file, pictures);
    // A host that could not show it refuses before anything is made.
    toComponents(catalogue, reading.blocks);
    if (needsDraft && !draft) {
      const what = files.length === 1 ? file.name : `${files.length} files`;
      const title = toDraftTitle(`Import of ${what}`);
      draft = (await client.call('createDraft', { app: app.id, title, request_key })).draft.id;
    }
    const items: Asset[] = [];
    await settlePictures(reading, fileAt, (sent) => {
      for (const each of sent) unused.delete(each);
      return upload(sent, { draft, onItem: (item) => items.push(item) });
    });
    const { notes, ...page } = await makePage({ ...options, draft }, reading, file.name, items);
    return { name: file.name, page, notes: [...notes, ...reading.notes.list()] };
  }

  const refused = ({ name }: File, refusal: string): Outcome => ({ name, refusal, notes: [] });
  for (const [index, file] of files.entries()) {
    const goesOn = onTurn?.(file, index, files.length, { draft, outcomes: [...outcomes] }) ?? true;
    outcomes.push(
      goesOn
        ? await importFile(file).catch((cause: Error) => refused(file, cause.message))
        : refused(file, 'The import was stopped before its turn.'),
    );
  }
  for (const picture of unused)
    outcomes.push(
      refused(picture, 'No imported file names this picture, or two pictures have its name.'),
    );
  return { draft, outcomes };
}
