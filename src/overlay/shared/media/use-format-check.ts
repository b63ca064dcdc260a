import { useSetAtom } from 'jotai';
import { type Asset, mediaKindOf } from '../../../model/index.ts';
import { toastAtom } from '../../state/toasts.ts';
import { formatOfKind, type MediaFormat } from './formats.ts';

/** Gives a function that answers whether an upload turned out to be of this format, and says so if not. */
export function useFormatCheck(format: MediaFormat) {
  const toast = useSetAtom(toastAtom);
  return (item: Asset): boolean => {
    if (formatOfKind(mediaKindOf(item)) === format) return true;
    const message = `"${item.title}" is not a ${format}, so it cannot go here. It is in Media.`;
    toast({ tone: 'danger', message });
    return false;
  };
}
