import type { Editor } from '@tiptap/core';
import { Link } from 'lucide-react';
import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { isSafeUrl, UNSAFE_URL } from '../../../model/index.ts';
import { formatShortcut, matchesShortcut } from '../../state/shortcuts.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { readAddress } from '../read-address.ts';

const SHORTCUT = 'Mod+K';

export function LinkButton({ editor }: { editor: Editor }) {
  const button = useRef<HTMLButtonElement>(null);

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

  return (
    <Popover
      label="Link"
      trigger={(props) => (
        <IconButton
          ref={button}
          icon={Link}
          label="Link"
          hint={formatShortcut(SHORTCUT)}
          aria-pressed={editor.isActive('link')}
          {...props}
        />
      )}
    >
      {(close) => <LinkForm editor={editor} onDone={close} />}
    </Popover>
  );
}

function LinkForm({ editor, onDone }: { editor: Editor; onDone(): void }) {
  const isLink = editor.isActive('link');
  const [address, setAddress] = useState<string>(editor.getAttributes('link').href ?? '');
  const [error, setError] = useState<string>();

  function finish(href: string) {
    onDone();
    editor.view.focus();
    const chain = editor.chain().extendMarkRange('link');
    if (href === '') chain.unsetLink();
    else if (isLink || !editor.state.selection.empty) chain.setLink({ href });
    else
      chain.insertContent({
        type: 'text',
        text: address.trim(),
        marks: [{ type: 'link', attrs: { href } }],
      });
    chain.run();
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const read = readAddress(address);
    if ('error' in read) setError(read.error);
    else if (isSafeUrl(read.value)) finish(read.value);
    else setError(UNSAFE_URL);
  }

  return (
    <form className="link-form stack" onSubmit={submit}>
      <Field label="Address" error={error}>
        {(control) => (
          <TextInput
            {...control}
            placeholder="https://example.com or /search"
            value={address}
            onChange={(event) => {
              setAddress(event.target.value);
              setError(undefined);
            }}
          />
        )}
      </Field>
      <div className="row">
        <Button look="primary" type="submit">
          Apply
        </Button>
        {isLink && (
          <Button look="quiet" onClick={() => finish('')}>
            Remove link
          </Button>
        )}
      </div>
    </form>
  );
}
