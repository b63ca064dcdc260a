import { useSetAtom } from 'jotai';
import { Trash2 } from 'lucide-react';
import { memo, type RefObject, useEffect, useRef } from 'react';
import { isTokenName, type Token } from '../../../../model/index.ts';
import { referencesIn, renameReferences } from '../../../../model/themes/token-references.ts';
import { confirmAtom } from '../../../state/confirm.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { ColorPicker } from '../../../ui/ColorPicker.tsx';
import { isColor } from '../../../ui/color.ts';
import { Badge } from '../../../ui/feedback.tsx';
import { TextInput } from '../../../ui/inputs.tsx';
import { SortableRow } from '../../../ui/SortableList.tsx';
import { ShowUsesButton } from '../ShowUsesButton.tsx';
import type { Row } from './rows.ts';
import type { TabProps } from './tab-props.ts';

interface TokenRowProps extends Omit<TabProps, 'rows'> {
  row: Row;
  /** A row that has just been added takes the focus. */
  isNew: boolean;
  /** All the rows. A ref, so that typing in one row does not draw the others again. */
  allRows: RefObject<Row[]>;
}

export const TokenRow = memo(function TokenRow({
  row,
  allRows,
  change,
  surroundings,
  isNew,
}: TokenRowProps) {
  const { key, tokenName, tokenValue } = row;
  const confirm = useSetAtom(confirmAtom);
  const nameField = useRef<HTMLInputElement>(null);
  // What references still say. It outlasts a spell with a name that nothing could refer to.
  const formerName = useRef(tokenName);
  const edit = (fields: Partial<Token>) =>
    change((all) => all.map((other) => (other.key === key ? { ...other, ...fields } : other)));
  const flags = surroundings.flagsOf(row);
  const shown = surroundings.follow(tokenValue);

  useEffect(() => {
    if (!isNew) return;
    nameField.current?.focus();
    nameField.current?.select();
  }, [isNew]);

  async function finishRename() {
    const [from, to] = [formerName.current, tokenName.trim().replace(/^\$?/, '$')];
    const rows = allRows.current;
    if (to !== tokenName) edit({ tokenName: to });
    if (!isTokenName(to)) return;
    formerName.current = to;
    const isStillDefined = rows.some((other) => other.key !== key && other.tokenName === from);
    const count =
      from === to || isStillDefined
        ? 0
        : rows.filter((other) => referencesIn(other.tokenValue).includes(from)).length;
    if (count === 0) return;

    const message = `${count === 1 ? '1 token refers' : `${count} tokens refer`} to ${from} in this theme.`;
    if (
      await confirm({ title: `Point references at ${to}?`, message, action: 'Update references' })
    ) {
      change((all) => renameReferences(all, from, to));
    }
  }

  return (
    <SortableRow
      item={{ id: key, name: tokenName }}
      className="list-row token-row"
      title={
        <>
          <TextInput
            ref={nameField}
            aria-label={`Name of ${tokenName}`}
            dir="ltr"
            spellCheck={false}
            value={tokenName}
            onChange={(event) => edit({ tokenName: event.target.value })}
            onFocus={() => {
              if (isTokenName(tokenName)) formerName.current = tokenName;
            }}
            onBlur={finishRename}
          />
          <TextInput
            aria-label={`Value of ${tokenName}`}
            dir="ltr"
            spellCheck={false}
            value={tokenValue}
            onChange={(event) => edit({ tokenValue: event.target.value })}
          />
          {(isColor(shown) || tokenValue === '') && (
            <ColorPicker
              label={tokenName}
              color={shown}
              onChange={(hex) => edit({ tokenValue: hex })}
            />
          )}
        </>
      }
      actions={
        <>
          <ShowUsesButton tokenName={tokenName} />
          <IconButton
            icon={Trash2}
            label={`Remove ${tokenName}`}
            onClick={() => change((all) => all.filter((other) => other.key !== key))}
          />
        </>
      }
    >
      {flags.length > 0 && (
        <p className="token-flags row">
          {flags.map(({ tone, message }) => (
            <Badge key={message} tone={tone}>
              {message}
            </Badge>
          ))}
        </p>
      )}
    </SortableRow>
  );
});
