import { useAtom, useAtomValue, useStore } from 'jotai';
import { useRef, useState } from 'react';
import { isOnePerApp } from '../../../model/content/asset-rules.ts';
import { type Asset, PAGE_TYPE } from '../../../model/index.ts';
import { fixedRouteOf } from '../../../model/pages/route-paths.ts';
import {
  type CreationChoices,
  WithCreationChoices,
} from '../../shared/asset/WithCreationChoices.tsx';
import { useFileZone } from '../../shared/media/file-zone.ts';
import { WithRead } from '../../shared/WithRead.tsx';
import { draftIdAtom } from '../../state/editing/atoms.ts';
import { hasSharedDraftsAtom } from '../../state/editing/modes.ts';
import { useReadAgain } from '../../state/reads/read-cache.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice, Spinner } from '../../ui/feedback.tsx';
import { Select } from '../../ui/inputs.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { ImportReport } from './ImportReport.tsx';
import { ACCEPTED, isPicture } from './read-file.ts';
import { progressAtom, runImport } from './state.ts';
import './import.css';

export default function ImportPanel() {
  return (
    <WithCreationChoices>
      {(choices) => {
        const typeId = String(choices.types.find(({ name }) => name === PAGE_TYPE)?.id ?? '');
        return (
          <WithRead name="listAssetSubtypes" input={{ typeId }}>
            {({ sub_types }) => <ImportForm {...choices} subtypes={sub_types.filter(canBeMany)} />}
          </WithRead>
        );
      }}
    </WithCreationChoices>
  );
}

const canBeMany = ({ name }: Asset['subtype']) => !isOnePerApp(name) && !fixedRouteOf(name);

function ImportForm({
  app,
  mediaGroups,
  subtypes,
}: CreationChoices & { subtypes: Asset['subtype'][] }) {
  const store = useStore();
  const readAgain = useReadAgain();
  const [progress, setProgress] = useAtom(progressAtom);
  const [subtypeId, setSubtypeId] = useState(
    (subtypes.find(({ name }) => name === 'Lesson') ?? subtypes[0])?.id ?? 0,
  );
  const [error, setError] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const zone = useFileZone((files) => {
    const transfer = new DataTransfer();
    for (const file of [...(input.current?.files ?? []), ...files]) transfer.items.add(file);
    if (input.current) input.current.files = transfer.files;
    setError(undefined);
  });

  async function start() {
    const files = [...(input.current?.files ?? [])];
    if (!input.current || files.every(isPicture)) {
      setError('Choose a Word, Markdown or HTML file.');
      return input.current?.focus();
    }
    input.current.value = '';
    const mediaGroupIds = mediaGroups.slice(0, 1).map(({ id }) => id);
    await runImport(store, files, { app, subtypeId, mediaGroupIds });
    await readAgain();
  }

  return (
    <div className="import" {...zone}>
      <PanelBody>
        <Field
          label="Files"
          error={error}
          help="Word (.docx), Markdown or HTML. With Markdown or HTML, choose their pictures too."
        >
          {(control) => (
            <input
              {...control}
              ref={input}
              type="file"
              multiple
              accept={ACCEPTED}
              onChange={() => setError(undefined)}
            />
          )}
        </Field>
        <Field label="Page type" help={<WhereTo />}>
          {(control) => (
            <Select
              {...control}
              value={subtypeId}
              onChange={({ target }) => setSubtypeId(Number(target.value))}
            >
              {subtypes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
        </Field>
        <ImportReport />
      </PanelBody>
      <PanelFoot>
        {progress && <Spinner />}
        <span className="grow truncate muted" role="status">
          {progress?.isStopping ? 'Stopping after this file' : progress?.words}
        </span>
        {progress && (
          <Button onClick={() => setProgress({ ...progress, isStopping: true })}>Stop</Button>
        )}
        <Button look="primary" disabled={progress !== undefined} onClick={start}>
          Import
        </Button>
      </PanelFoot>
    </div>
  );
}

function WhereTo() {
  const isInDraft = useAtomValue(draftIdAtom) !== undefined;
  if (!useAtomValue(hasSharedDraftsAtom))
    return (
      <Notice>
        This app keeps no shared drafts, so each page is saved at once. It is hidden from pupils
        until you make it Active.
      </Notice>
    );
  const draft = isInDraft ? 'the draft that you are in' : 'a new draft';
  return `Each file becomes a page in ${draft}. Pupils get nothing until that is published.`;
}
