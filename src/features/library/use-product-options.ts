import { useRead } from '../../data/use-read.ts';
import type { FieldOption } from '../../widgets/record-form/fields.tsx';

/** The apps, after an option for none in particular. */
export function useProductOptions(none: string): FieldOption[] {
  const apps = useRead('listApps', {}).data?.apps ?? [];
  return [
    { value: '', label: none },
    ...apps.map(({ id, display_name }) => ({ value: id, label: display_name })),
  ];
}
