import { Extension } from '@tiptap/core';

/** A link to one of the app's own pages holds that page's id, and its `href` is then Acetate's path. */
export const PageLink = Extension.create({
  name: 'pageLink',
  addGlobalAttributes: () => [
    {
      types: ['link'],
      attributes: {
        page: {
          default: null,
          parseHTML: (element) => element.getAttribute('data-page'),
          renderHTML: ({ page }) => ({ 'data-page': page }),
        },
      },
    },
  ],
});
