import { useAtom, useAtomValue, useStore } from 'jotai';
import { useEffect, useRef, useState } from 'react';
import { parseIds } from '../../../model/content/parse-ids.ts';
import { LEVEL_NAMES } from '../../../model/index.ts';
import { NoPageNotice } from '../../shared/NoPageNotice.tsx';
import { ReachNotice } from '../../shared/ReachNotice.tsx';
import { assetsAtom, commitAtom, editorAtom } from '../../state/editing/atoms.ts';
import { closePanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { countOf } from '../../ui/count-of.ts';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { TextArea } from '../../ui/inputs.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { listedLevelAtom, presentLevelsAtom } from './levels.ts';
import { linkSections, type SkippedId } from './link-sections.ts';

/** Links existing sections to a level. Ids that cannot be linked stay in the box, to be corrected. */
export default function AddByIdPanel() {
  const store = useStore();
  const levels = useAtomValue(presentLevelsAtom);
  const [listed, setListed] = useAtom(listedLevelAtom);
  const readAssets = useOperation('readAssets');
  const [text, setText] = useState('');
  const [isSaving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [skipped, setSkipped] = useState<SkippedId[]>([]);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), []);

  const target = levels.find(({ level }) => level === listed) ?? levels[0];
  if (!target) return <NoPageNotice />;
  const { level, page } = target;
  const ids = parseIds(text);
  const close = () => store.set(closePanelAtom, 'add-components-by-id');

  function link() {
    const pages = store.get(presentLevelsAtom).map((present) => present.page);
    const { edits, skipped } = linkSections(store.get(assetsAtom), page.id, ids, pages);
    const what = countOf(edits.length, 'section');
    if (edits.length > 0) {
      if (!store.set(commitAtom, `Add ${what}`, () => edits)) return;
      store.get(editorAtom).flush();
      store.set(toastAtom, { tone: 'success', message: `Added ${what} to ${page.title}.` });
    }
    if (skipped.length === 0) return close();
    setSkipped(skipped);
    setText(skipped.map(({ id }) => id).join('\n'));
  }

  async function save() {
    setSaving(true);
    setFailure(undefined);
    setSkipped([]);
    box.current?.focus();
    try {
      store.get(editorAtom).receive(await readAssets.run({ ids }));
      // The box is gone if Cancel was pressed while the ids were being looked up.
      if (box.current) link();
    } catch (error) {
      setFailure(`Nothing was added. ${(error as Error).message}`);
    }
    setSaving(false);
  }

  return (
    <>
      <PanelBody>
        <Field label="Section ids" help="Separate them with new lines or commas." error={failure}>
          {(control) => (
            <TextArea
              {...control}
              ref={box}
              style={{ minHeight: 120 }}
              spellCheck={false}
              readOnly={isSaving}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          )}
        </Field>
        {skipped.length > 0 && <SkippedIds skipped={skipped} />}
        <Field label="Add to" help={page.title}>
          {() => (
            <Segmented
              label="Add to"
              options={levels.map(({ level }) => ({ value: level, label: LEVEL_NAMES[level] }))}
              value={level}
              disabled={isSaving}
              onChange={setListed}
            />
          )}
        </Field>
        <ReachNotice level={level} owner={page.id} />
      </PanelBody>
      <PanelFoot>
        <span className="grow" />
        <Button onClick={close}>Cancel</Button>
        <Button look="primary" disabled={isSaving || ids.length === 0} onClick={save}>
          Save
        </Button>
      </PanelFoot>
    </>
  );
}

function SkippedIds({ skipped }: { skipped: SkippedId[] }) {
  return (
    <Notice tone="danger">
      <strong>Not added</strong>
      <ul>
        {skipped.map(({ id, reason }) => (
          <li key={id}>
            <code>{id}</code>: {reason}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
