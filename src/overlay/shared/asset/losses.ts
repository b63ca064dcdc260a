// Which changes of an asset are asked about first, and in what words.

import { availabilityOf, reasonsHidden } from '../../../model/content/availability.ts';
import {
  type Asset,
  DELETED_STATUS,
  isLanding,
  isSection,
  mediaKindOf,
  ROOT_SUBTYPE,
} from '../../../model/index.ts';
import type { Mode } from '../../engine/targets.ts';
import type { Question } from '../../state/confirm.ts';
import { countOf } from '../../ui/count-of.ts';

export interface Change {
  before: Asset;
  after: Asset;
  now: Date;
  appGroups: readonly string[] | null;
  /** Where the change goes. A revert is live in the browser's own draft too. */
  mode: Mode;
  /** For a template, how many pages it draws, if that is known. */
  uses?: number;
  /** Whether other pages link to it or show it, if that is known. */
  reachesOthers?: boolean;
  /** A revert's user chose a version, and may not have noticed all that comes with it. */
  isRevert?: boolean;
}

const PUPILS_WILL: Record<Mode, string> = {
  live: 'Pupils will',
  draft: 'Once you publish your draft, pupils will',
  preview: 'Preview saves nothing. In Live, pupils would',
};

const isRoot = (page: Asset) => page.subtype.name === ROOT_SUBTYPE && !page.is_a_cloneable_template;

/** The other pages that an asset is drawn around, in words. Undefined if there are none. */
function pagesAround({ before, uses }: Change): string | undefined {
  if (isRoot(before)) return 'every page of the app';
  if (isLanding(before)) return 'every page under this landing page';
  if (!before.is_a_cloneable_template || uses === 0) return undefined;
  return uses
    ? `the ${countOf(uses, 'page')} that this template draws`
    : 'every page that this template draws';
}

/** What pupils lose when the asset goes, as the end of a sentence. */
function lossOf(change: Change): string {
  const { title } = change.before;
  const pages = pagesAround(change);
  return pages
    ? `lose the sections and theme of "${title}" on ${pages}`
    : `no longer get "${title}"`;
}

/** Whether a change deletes an asset, or takes it from pupils. */
export function takesAway({ before, after, now, appGroups }: Change): boolean {
  const isGot = (asset: Asset) =>
    reasonsHidden(asset, now, { appGroups, byItself: !isSection(asset) }).length === 0;
  const isDeleted = after.status_id === DELETED_STATUS && before.status_id !== DELETED_STATUS;
  return isDeleted || (isGot(before) && !isGot(after));
}

/**
 * The question to ask before a change, if it needs one. Giving a page that no other links to another
 * status or other dates needs none, since hiding it is then the very thing that was asked for.
 */
export function questionBefore(change: Change): Question | undefined {
  const { before, after, now, appGroups, mode, isRevert } = change;
  const { title } = before;
  const reasonsOf = (asset: Asset) => reasonsHidden(asset, now, { appGroups });
  const reasons = reasonsOf(after);
  const [wasGot, isGot] = [reasonsOf(before).length === 0, reasons.length === 0];
  const isFrame = pagesAround(change) !== undefined;
  const pupilsWill = (what: string) => `${PUPILS_WILL[mode]} ${what}.`;
  const loss = wasGot ? pupilsWill(lossOf(change)) : 'Pupils do not get it now.';
  const askOfRevert = (message: string): Question => ({
    title: `Revert "${title}"?`,
    action: 'Revert',
    message,
    danger: true,
  });
  const ask = (heading: string, action: string, message: string): Question =>
    isRevert ? askOfRevert(message) : { title: heading, action, message, danger: true };

  if (after.status_id === DELETED_STATUS && before.status_id !== DELETED_STATUS) {
    const way = mediaKindOf(before)
      ? 'You can undo this.'
      : 'To bring it back, give it another status.';
    return ask(
      `Delete "${title}"?`,
      'Delete',
      `${isRevert ? 'This version is Deleted. ' : ''}${loss} ${way}`,
    );
  }
  if (after.is_a_cloneable_template && !before.is_a_cloneable_template) {
    const why = `A template cannot be opened by itself, and may draw other ${after.subtype.name} pages.`;
    return ask(`Make "${title}" a template?`, 'Make it a template', `${loss} ${why}`);
  }
  if (isGot && before.is_a_cloneable_template && !after.is_a_cloneable_template) {
    const opening = 'be able to open it as a page';
    const message = pupilsWill(wasGot && isFrame ? `${lossOf(change)}, and ${opening}` : opening);
    return ask(`Make "${title}" an ordinary page?`, 'Make it a page', message);
  }

  const groupsOf = ({ media_group_ids }: Asset) =>
    media_group_ids.filter((id) => appGroups?.includes(id));
  const leavesGroups = groupsOf(before).length > 0 && groupsOf(after).length === 0;
  if (leavesGroups && !(isSection(after) && after.media_group_ids.length === 0)) {
    const why =
      "Whatever its status, they get it only while it is in one of this app's media groups.";
    return ask(`Take "${title}" out of all media groups?`, 'Take it out', `${loss} ${why}`);
  }
  if (wasGot && !isGot && (isFrame || isRevert || change.reachesOthers)) {
    const why = new Intl.ListFormat('en').format(reasons);
    return ask(`Hide "${title}"?`, 'Hide', `${loss} After this change, ${why}.`);
  }
  if (isRevert && !wasGot && isGot) {
    return askOfRevert(`It is hidden now. ${pupilsWill(`get "${title}"`)}`);
  }
  if (wasGot && isFrame && after.subtype.name !== before.subtype.name) {
    return ask(`Change the subtype of "${title}"?`, 'Change it', loss);
  }

  const closesAt = ({ public_info }: Asset) =>
    Number(availabilityOf(public_info).closes ?? Infinity);
  if (isGot && (isFrame || isRevert) && closesAt(after) < closesAt(before)) {
    const message = pupilsWill(`${lossOf(change)} after ${after.public_info.available_until}`);
    return ask(`Give "${title}" a last day?`, 'Set the last day', message);
  }
  if (before.asset_theme && !after.asset_theme) {
    const { name } = before.asset_theme;
    const message = wasGot
      ? pupilsWill(`lose the theme "${name}" on ${pagesAround(change) ?? 'this page'}`)
      : `"${title}" loses the theme "${name}". Pupils do not get this page now.`;
    return ask(`Remove the theme from "${title}"?`, 'Remove', message);
  }
  if (isRevert && after.status_id !== before.status_id) {
    return askOfRevert('This version has another status. It stays hidden from pupils.');
  }
  return undefined;
}
