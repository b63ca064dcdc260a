import { memo } from 'react';
import { mathFromLatex } from '../../../model/rich-text/maths/from-latex.ts';
import { moveFocus } from '../../ui/move-focus.ts';
import { drawExpression } from './draw-expression.ts';
import { SHAPES, SIGNS } from './palette.ts';

/** One stop for Tab. The arrow keys go along it. */
export const MathPalette = memo(({ onInsert }: { onInsert(template: string): void }) => (
  <div
    role="toolbar"
    aria-label="Shapes and signs"
    className="math-palette"
    onKeyDown={(event) => moveFocus(event, 'button', 'horizontal')}
  >
    {[...SHAPES, ...SIGNS].map(([label, template, face = template], index) => (
      <button
        key={label}
        type="button"
        aria-label={label}
        data-tooltip={label}
        tabIndex={index === 0 ? 0 : -1}
        ref={(key) => {
          if (key) drawExpression(key, { type: 'math', attrs: mathFromLatex(face).attrs });
        }}
        // The field keeps its caret.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => onInsert(template)}
      />
    ))}
  </div>
));
