import { ApiError } from '../../../api/index.ts';
import { own } from '../../../model/index.ts';
import type { Handler } from '../../http/handler.ts';
import { PANEL_PAGES } from './panel-pages.ts';
import { TOOL_PAGES } from './tool-pages.ts';

const PAGES = { ...TOOL_PAGES, panels: PANEL_PAGES };

export const readHelp: Handler<'readHelp'> = async ({ group, item }) => {
  const markdown = own(own(PAGES, group), item);
  if (!markdown) throw new ApiError(404, `There is no help page at /docs/${group}/${item}.`);
  return { markdown: markdown.trim() };
};
