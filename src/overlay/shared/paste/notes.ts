// What the editor is told of a paste or an import: all that was left out, and all that was changed.

const LEFT_OUT = {
  hidden: 'Hidden text was left out',
  comment: 'Comments were left out',
  outsidePicture: 'Pictures on other sites were left out, and can be added as files',
  missingPicture: 'Pictures whose files did not come along were left out',
  oldPicture: 'Pictures in a format that browsers cannot show were left out',
  failedPicture: 'Pictures that could not be uploaded were left out',
  drawing: 'Charts, shapes and other drawings were left out',
  embed: 'Embedded videos and pages were left out, with a link where they had an address',
  control: 'Form fields were left out',
  margins: 'Page headers and footers were left out',
  frontMatter: 'Front matter other than the title was left out',
  unusedNote: 'Footnotes that nothing refers to were left out',
  unknown: 'Parts that have no place on a page were left out',
  link: 'Links that would lead nowhere from this page are now plain words',
  lostMaths: 'Equations came without their source, and are now plain words',
  wrongMaths: 'Equations could not be drawn, and show their LaTeX until they are corrected',
};

const CHANGED = {
  tracked: 'Tracked changes were accepted',
  footnote: 'Footnotes are now a numbered list at the end',
  marker: 'List markers are now written with a full stop',
  typedMarker: 'List markers that a list cannot count are now typed text',
  checkbox: 'Tick boxes are now the signs ☑ and ☐',
  symbol: 'Characters in a symbol font are now the letters and signs that they showed',
  textBox: 'Text boxes now follow the paragraph that they stood by',
  folded: 'Parts that folded away are now always open',
  pictureLink: 'Pictures are no longer links',
  noAlt: 'Pictures have no alt text yet',
  binding: 'Words in double braces will be read as page data',
  looks: "Fonts, colours and alignment now follow the app's theme",
};

export type NoteKind = keyof typeof LEFT_OUT | keyof typeof CHANGED;

export interface Note {
  /** Whether something is missing, and not merely in another form. */
  isLoss: boolean;
  message: string;
}

const MAX_EXAMPLES = 5;
const MAX_EXAMPLE_LENGTH = 120;
/** A count of these would be one of formatting runs, which means nothing to a reader. */
const UNCOUNTED: NoteKind[] = ['looks', 'symbol', 'hidden', 'tracked', 'margins', 'frontMatter'];

export class Notes {
  #byKind = new Map<NoteKind, { count: number; examples: Set<string> }>();

  /** `example` helps to find the place. */
  add(kind: NoteKind, example = '') {
    const entry = this.#byKind.get(kind) ?? { count: 0, examples: new Set() };
    entry.count++;
    const words = example.replace(/\s+/g, ' ').trim();
    const cut = words.length > MAX_EXAMPLE_LENGTH;
    if (words) entry.examples.add(cut ? `${words.slice(0, MAX_EXAMPLE_LENGTH)}…` : words);
    this.#byKind.set(kind, entry);
  }

  /** One sentence for each kind, the losses first. */
  list(): Note[] {
    return Object.entries({ ...LEFT_OUT, ...CHANGED }).flatMap(([key, sentence]) => {
      const kind = key as NoteKind;
      const entry = this.#byKind.get(kind);
      if (!entry) return [];
      const count = UNCOUNTED.includes(kind) ? '' : ` (${entry.count})`;
      const shown = [...entry.examples].slice(0, MAX_EXAMPLES).map((words) => `“${words}”`);
      const more = entry.examples.size - shown.length;
      const examples = shown.length > 0 ? `: ${shown.join(', ')}` : '';
      const message = `${sentence}${count}${examples}${more > 0 ? ` and ${more} more` : ''}.`;
      return { isLoss: kind in LEFT_OUT, message };
    });
  }
}
