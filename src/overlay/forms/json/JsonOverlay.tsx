import { useSetAtom } from 'jotai';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isEqual, isObject, type Json, type JsonObject, lookUp } from '../../../model/index.ts';
import { useCopyButton } from '../../shared/use-copy-button.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { confirmDiscardAtom, useUnsavedGuard } from '../../state/unsaved.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { downloadText } from '../../ui/download-text.ts';
import { Notice } from '../../ui/feedback.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import type { TypedJson } from './JsonEditor.tsx';

const loadEditor = () => import('./JsonEditor.tsx');

export interface JsonOverlayProps {
  title: string;
  subtitle?: string;
  /** Read once, on opening. */
  value: unknown;
  /**
   * Without it, the overlay only shows. It closes after a save, unless this answers false or throws.
   * `opened` is for `setDifference`.
   */
  onSave?(saved: JsonObject, opened: JsonObject): unknown;
  onClose(): void;
  /** The download's name, before `.json`. The product's id by default. */
  fileName?: string;
  /** Above the JSON. */
  notice?: ReactNode;
  /** More buttons, at the start of the footer. */
  actions?: ReactNode;
}

/** Shows a value as JSON, to read or to edit. */
export function JsonOverlay(props: JsonOverlayProps) {
  const { title, subtitle, value, onSave, onClose, fileName, notice, actions } = props;
  const confirmDiscard = useSetAtom(confirmDiscardAtom);
  const productId = lookUp(useScopes(), 'products.id');
  const [opened] = useState(() => toTyped(value));
  const [{ text, parsed }, setTyped] = useState<TypedJson>(opened);
  const [refusal, refuse] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  const copyButton = useCopyButton('the JSON', text);

  const original = opened.parsed.value;
  const fault = 'error' in parsed ? parsed.error : undefined;
  const isChanged = !('value' in parsed && isEqual(parsed.value, original));
  useUnsavedGuard('json', isChanged);

  function change(next: TypedJson) {
    setTyped(next);
    refuse(undefined);
  }

  async function save() {
    if (!onSave || isSaving || !('value' in parsed)) return;
    if (!isObject(parsed.value)) return refuse('Not saved: the JSON must be an object, in { }.');
    if (isEqual(parsed.value, {})) return refuse('Nothing was saved, since the object is empty.');
    if (!isChanged) return onClose();

    setSaving(true);
    try {
      const outcome = await onSave(parsed.value, isObject(original) ? original : {});
      if (outcome === false) refuse('Not saved. Your text is still here.');
      else onClose();
    } catch (error) {
      refuse(`Not saved: ${error instanceof Error ? error.message : error}`);
    }
    setSaving(false);
  }

  async function close() {
    if (!isChanged || (await confirmDiscard('json'))) onClose();
  }

  const download = () =>
    downloadText(`${fileName ?? productId ?? 'file'}.json`, text, 'application/json');
  const problem = fault ?? refusal;

  return (
    <Dialog
      size="large"
      title={title}
      subtitle={subtitle}
      onClose={close}
      actions={
        <>
          {actions}
          <span className="grow" />
          <Button {...copyButton}>Copy</Button>
          <Button icon={Download} onClick={download}>
            Download JSON
          </Button>
          {onSave && (
            <Button look="primary" disabled={fault !== undefined || isSaving} onClick={save}>
              Save
            </Button>
          )}
        </>
      }
    >
      {notice}
      <Lazy
        load={loadEditor}
        props={{ initialText: text, readOnly: !onSave, onChange: change, onSave: save }}
      />
      {problem && <Notice tone="danger">{problem}</Notice>}
    </Dialog>
  );
}

function toTyped(value: unknown): { text: string; parsed: { value: Json } } {
  const text = JSON.stringify(value === undefined ? {} : value, null, 2);
  return { text, parsed: { value: JSON.parse(text) } };
}
