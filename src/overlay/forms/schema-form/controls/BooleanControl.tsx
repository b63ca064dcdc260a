import { Switch } from '../../../ui/inputs.tsx';
import type { ValueControlProps } from '../types.ts';

export function BooleanControl({ schema, value, readOnly, control, onChange }: ValueControlProps) {
  return (
    <Switch
      {...control}
      checked={(value ?? schema.default) === true}
      disabled={readOnly}
      onChange={(event) => onChange({ from: value, to: event.target.checked })}
    />
  );
}
