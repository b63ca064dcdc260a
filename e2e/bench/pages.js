/** The pages that every editor is given. A section is a node, and so is each of its headings. */
export const PAGES = {
  100: { sections: 10, headings: 9 },
  1000: { sections: 100, headings: 9 },
  10000: { sections: 1000, headings: 9 },
  'one-section': { sections: 1, headings: 4999 },
};

export const textOf = (section, heading) => `Heading ${section}.${heading}`;

/** `[{ id, headings: [{ id, text }] }]` */
export function sectionsOf(name) {
  const { sections, headings } = PAGES[name];
  return Array.from({ length: sections }, (_, section) => ({
    id: `s${section}`,
    headings: Array.from({ length: headings }, (_, heading) => ({
      id: `h${section}-${heading}`,
      text: textOf(section, heading),
    })),
  }));
}

/** In a browser, the page that the address names. */
export const pageInAddress = () => new URLSearchParams(location.search).get('page');
