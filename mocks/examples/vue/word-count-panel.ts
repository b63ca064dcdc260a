import type { HostPanel } from 'acetate-editor';
import { setValue } from 'acetate-editor/model';
import { createApp, h, shallowRef } from 'vue';

/** A panel of the host's own, drawn by the host's Vue: it reads the selection and edits it. */
export const wordCountPanel: HostPanel = {
  key: 'word-count',
  title: 'Word count',
  help: 'Counts the words in the title of what is selected.',

  mount(element, api) {
    const selection = shallowRef(api.getSelection());
    api.subscribe(() => {
      selection.value = api.getSelection();
    });

    const app = createApp(() => {
      const { section, node } = selection.value ?? {};
      const title = node?.text?.title;
      if (!section || !node || typeof title !== 'string')
        return h('p', 'Click something with a title.');

      const shout = () =>
        api.commit('Capitals', (assets) => [
          setValue(
            assets,
            { asset: section, node: node.id },
            ['text', 'title'],
            title.toUpperCase(),
          ),
        ]);
      return [
        h('p', `Words in "${title}": ${title.match(/\S+/g)?.length ?? 0}`),
        h('button', { onClick: shout }, 'Use capitals'),
      ];
    });
    app.mount(element);
    return () => app.unmount();
  },
};
