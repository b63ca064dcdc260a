import { atom, useAtom, useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { lastingId } from '../../../model/index.ts';
import { keyOf, subjectAtom } from '../../state/editing/subject.ts';
import { inlineTextAtom } from '../../state/selection.ts';
import { Lazy } from '../../ui/Lazy.tsx';

const editedSubjectAtom = atom((get) => get(inlineTextAtom) && get(subjectAtom));

const loadEditor = () => import('./InlineText.tsx');

/** Edits the double-clicked text where it stands, for as long as its node is the selected one. */
export function InlineTextLayer() {
  const [pick, setPick] = useAtom(inlineTextAtom);
  const subject = useAtomValue(editedSubjectAtom);
  const isSelected = pick && subject && lastingId(pick.section, pick.node) === keyOf(subject);

  useEffect(() => {
    if (pick && !isSelected) setPick(undefined);
  }, [pick, isSelected, setPick]);

  if (!pick?.textKey || !isSelected) return null;
  const props = {
    subject,
    textKey: pick.textKey,
    offset: pick.textOffset,
    onClose: () => setPick(undefined),
  };
  return <Lazy key={pick.textKey} load={loadEditor} props={props} unseen />;
}
