import { useSetAtom } from 'jotai';
import { Captions as CaptionsIcon, X } from 'lucide-react';
import { useState } from 'react';
import { type Asset, type MediaDetails, setValue } from '../../../model/index.ts';
import { FileButton } from '../../shared/media/FileButton.tsx';
import { commitAtom } from '../../state/editing/atoms.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Select } from '../../ui/inputs.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { useFileChange } from './use-file-change.ts';

/** A video's captions, one file to a language. */
export function Captions({
  item,
  captions = {},
}: { item: Asset } & Pick<MediaDetails, 'captions'>) {
  const commit = useSetAtom(commitAtom);
  const changeFile = useFileChange(item);
  const [language, setLanguage] = useState(item.language);
  const languages = useRead('listLanguages', {}).data?.languages ?? [
    { code: language, name: language },
  ];
  const nameOf = (code: string) => languages.find((each) => each.code === code)?.name ?? code;
  const remove = (code: string) =>
    commit(`Remove captions from ${item.title}`, (assets) => [
      setValue(assets, { asset: item.id }, ['extended_data', 'media', 'captions', code], undefined),
    ]);

  return (
    <div>
      {useOperation('uploadCaptions').enabled && (
        <Field label="Language of captions" help="A WebVTT or SRT file. It needs no Save.">
          {(control) => (
            <div className="item-actions row">
              <Select
                {...control}
                value={language}
                onChange={({ target }) => setLanguage(target.value)}
              >
                {languages.map(({ code, name }) => (
                  <option key={code} value={code}>
                    {name}
                  </option>
                ))}
              </Select>
              <FileButton
                operation="uploadCaptions"
                accept=".vtt,.srt"
                onFiles={([file]) => file && changeFile(file, language)}
              >
                Add captions
              </FileButton>
            </div>
          )}
        </Field>
      )}
      <List label="Captions">
        {Object.entries(captions).map(([code, { name }]) => (
          <ListRow
            key={code}
            lead={<CaptionsIcon aria-hidden />}
            title={nameOf(code)}
            detail={name}
            actions={
              <IconButton
                icon={X}
                label={`Remove the captions in ${nameOf(code)}`}
                onClick={() => remove(code)}
              />
            }
          />
        ))}
      </List>
    </div>
  );
}
