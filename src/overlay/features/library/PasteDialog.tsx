import { useAtom, useAtomValue, useSetAtom } from 'jotai';
import { useEffect, useMemo, useState } from 'react';
import { type NodeSketch, nameOf, summaryOf } from '../../../model/index.ts';
import { parseJson } from '../../../model/json/parse-json.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { pastePlaceAtom } from '../../state/paste-subtree.ts';
import { readRecentSubtrees, recentOwnerAtom } from '../../state/recent-subtrees.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Field } from '../../ui/Field.tsx';
import { TextArea } from '../../ui/inputs.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { DestinationField } from './DestinationField.tsx';
import { ImportStatus } from './ImportStatus.tsx';
import { checkImport, importAtom } from './importing.ts';
import { NeedsNotice } from './NeedsNotice.tsx';
import { useDestination } from './use-destination.ts';
import { WriteButton } from './WriteButton.tsx';
import './library.css';

const PARSE_PAUSE_MS = 500;
const IMPORT_LOCK_MS = 700;

/** Imports pasted JSON, or one of the subtrees that the user last copied or imported. */
export default function PasteDialog({ onClose }: { onClose(): void }) {
  const [asked, setAsked] = useAtom(pastePlaceAtom);
  const destination = useDestination(asked);
  useEffect(() => () => setAsked(undefined), [setAsked]);
  const assets = useAtomValue(assetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const importNodes = useSetAtom(importAtom);

  // An object, so that each keystroke counts as a change even if it brings back an earlier text.
  const [typed, setTyped] = useState<{ text: string }>();
  const [isDone, setDone] = useState(false);
  const paused = useSettled(typed, PARSE_PAUSE_MS);
  const isTyping = useSettled(typed, IMPORT_LOCK_MS) !== typed;
  const parsed = useMemo(
    () => paused && parseJson(paused.text.trim() ? paused.text : '{}'),
    [paused],
  );

  const { place } = destination;
  const { nodes = [], error }: { nodes?: NodeSketch[]; error?: string } =
    parsed && 'value' in parsed
      ? checkImport(assets, catalogue, place, parsed.value)
      : { ...parsed };
  const title = nodes.map((node) => nameOf(catalogue, node)).join(', ');

  function enter(text: string) {
    setTyped({ text });
    setDone(false);
  }

  return (
    <Dialog
      title="Paste Subtree"
      size="medium"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{isDone ? 'Done' : 'Cancel'}</Button>
          <WriteButton
            look="primary"
            hint={isDone ? 'Imported already' : undefined}
            disabled={isTyping || isDone || Boolean(error) || nodes.length === 0}
            onClick={async () => place && setDone(await importNodes(place, { title, nodes }))}
          >
            Import
          </WriteButton>
        </>
      }
    >
      <Field
        label="Subtree JSON"
        error={error}
        help={title && !error ? `Holds ${title}.` : 'One subtree, or a list of siblings.'}
      >
        {(control) => (
          <TextArea
            {...control}
            data-autofocus
            data-subtree-json
            spellCheck={false}
            value={typed?.text ?? ''}
            onChange={(event) => enter(event.target.value)}
          />
        )}
      </Field>
      <NeedsNotice nodes={nodes} />
      <DestinationField {...destination} />
      <ImportStatus isDone={isDone} />
      <RecentList
        onPick={(picked) => enter(JSON.stringify(picked.length > 1 ? picked : picked[0], null, 2))}
      />
    </Dialog>
  );
}

function RecentList({ onPick }: { onPick(nodes: NodeSketch[]): void }) {
  const owner = useAtomValue(recentOwnerAtom);
  const recent = useMemo(() => readRecentSubtrees(owner), [owner]);
  return (
    <Disclosure title="Recent" count={recent.length}>
      {recent.length === 0 && <p className="muted">What you copy or import is kept here.</p>}
      <List label="Recent subtrees">
        {recent.map(({ title, nodes }, index) => (
          <ListRow
            // biome-ignore lint/suspicious/noArrayIndexKey: the list is read once, and titles may repeat
            key={index}
            title={title}
            detail={firstWordsOf(nodes)}
            onOpen={() => onPick(nodes)}
          />
        ))}
      </List>
    </Disclosure>
  );
}

function firstWordsOf(nodes: NodeSketch[]): string | undefined {
  for (const node of nodes) {
    const words = summaryOf(node) || firstWordsOf(Object.values(node.slotMap ?? {}).flat());
    if (words) return words;
  }
  return undefined;
}
