import type { Row } from './rows.ts';
import type { TokenSurroundings } from './use-token-surroundings.ts';
import type { ChangeRows } from './use-unsaved-tokens.ts';

/** What each tab of the theme editor is given. */
export interface TabProps {
  rows: Row[];
  change: ChangeRows;
  surroundings: TokenSurroundings;
}
