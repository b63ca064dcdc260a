import type { Editor } from '@tiptap/core';
import { Link } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { formatShortcut, matchesShortcut } from '../../state/shortcuts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { type ChosenLink, LinkForm } from './LinkForm.tsx';

const SHORTCUT = 'Mod+K';

export function LinkButton({ editor }: { editor: Editor }) {
  const button = useRef<HTMLButtonElement>(null);
  const isLink = editor.isActive('link');

  useEffect(() => {
    const openByShortcut = (event: KeyboardEvent) => {
      if (!matchesShortcut(SHORTCUT, event)) return;
      event.preventDefault();
      button.current?.click();
    };
    const { dom } = editor.view;
    dom.addEventListener('keydown', openByShortcut);
    return () => dom.removeEventListener('keydown', openByShortcut);
  }, [editor]);

  function apply(link: ChosenLink | undefined) {
    editor.view.focus();
    const chain = editor.chain().extendMarkRange('link');
    if (!link) return chain.unsetLink().run();
    const attrs = { href: link.href, page: link.page ?? null };
    if (isLink || !editor.state.selection.empty) return chain.setLink(attrs).run();
    return chain
      .insertContent({ type: 'text', text: link.words, marks: [{ type: 'link', attrs }] })
      .unsetMark('link')
      .run();
  }

  return (
    <Popover
      label="Link"
      trigger={(props) => (
        <IconButton
          ref={button}
          icon={Link}
          label="Link"
          hint={formatShortcut(SHORTCUT)}
          aria-pressed={isLink}
          {...props}
        />
      )}
    >
      {(close) => (
        <LinkForm
          current={isLink ? editor.getAttributes('link') : undefined}
          onDone={(link) => {
            close();
            apply(link);
          }}
        />
      )}
    </Popover>
  );
}
