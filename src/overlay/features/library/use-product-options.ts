import type { FieldOption } from '../../forms/record-form/fields.tsx';
import { useRead } from '../../state/reads/use-read.ts';

/** The apps, after an option for none in particular. */
export function useProductOptions(none: string): FieldOption[] {
  const apps = useRead('listApps', {}).data?.apps ?? [];
  return [
    { value: '', label: none },
    ...apps.map(({ id, display_name }) => ({ value: id, label: display_name })),
  ];
}
