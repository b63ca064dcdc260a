import { useAtomValue, useSetAtom } from 'jotai';
import { ArrowLeftRight, Info, Pencil, Trash2 } from 'lucide-react';
import type { Level } from '../../../model/index.ts';
import { ModeNotice } from '../../shared/ModeNotice.tsx';
import { NoPageNotice } from '../../shared/NoPageNotice.tsx';
import { PermissionLock } from '../../shared/PermissionLock.tsx';
import { openPanelAtom } from '../../state/panels.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Dot } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { NodeTokens } from './NodeTokens.tsx';
import { type RouteThemes, routeThemesAtom } from './route-themes.ts';
import { useAttachment } from './use-attachment.ts';
import './themes.css';

const ID_LENGTH = 6;
const NAME_LENGTH = 18;

const LEVEL_WORDS: Record<Level, { label: string; meaning: string }> = {
  root: {
    label: 'Root Page',
    meaning: 'The global theme for the whole app, even across landing pages.',
  },
  landing: {
    label: 'Landing Page',
    meaning: 'Based on the starting landing page. It overrides root.',
  },
  template: {
    label: 'Template',
    meaning: 'For all pages using the template. It overrides root and landing.',
  },
  page: {
    label: 'Page',
    meaning: 'For this single page. It overrides root, landing and template.',
  },
};

/** The theme at each of the four levels, and what they add up to for the selected node. */
export default function CascadePanel() {
  const route = useAtomValue(routeThemesAtom);
  const { enabled, lock, needs } = useAttachment();
  const body = (
    <PanelBody>
      {enabled && lock.disabled && <PermissionLock needs={needs} />}
      <ModeNotice operation="attachTheme" />
      <List label="Levels">
        {route.map((entry) => (
          <LevelRow key={entry.level} {...entry} />
        ))}
      </List>
      <NodeTokens />
    </PanelBody>
  );
  return route.some(({ page }) => page) ? body : <NoPageNotice>{body}</NoPageNotice>;
}

function LevelRow({ level, page }: RouteThemes[number]) {
  const open = useSetAtom(openPanelAtom);
  const { enabled, lock, detach } = useAttachment();
  const { label, meaning } = LEVEL_WORDS[level];
  const theme = page?.asset_theme;
  const letters = [...(theme?.name ?? 'No Theme')];

  return (
    <ListRow
      aria-label={label}
      lead={<Dot tone={level} />}
      title={
        <>
          {page ? label : `No ${label}`}{' '}
          <code className="muted" data-tooltip={page?.id}>
            {page?.id.slice(0, ID_LENGTH)}
          </code>
        </>
      }
      detail={
        <span
          data-tooltip={theme?.name}
          className="theme-name"
          data-cut={letters.length > NAME_LENGTH}
        >
          {letters.slice(0, NAME_LENGTH).join('')}
        </span>
      }
      actions={
        <>
          {page && theme && (
            <IconButton
              icon={Pencil}
              label="Edit theme"
              onClick={() => open('theme-edit', { id: theme.id })}
            />
          )}
          {enabled && page && theme && (
            <IconButton icon={Trash2} label="Remove theme" {...lock} onClick={() => detach(page)} />
          )}
          {page && (
            <IconButton
              icon={ArrowLeftRight}
              label="Change theme"
              onClick={() => open('theme-select', { id: page.id })}
            />
          )}
          <Popover
            label={`About the ${label} level`}
            placement="bottom-end"
            trigger={(props) => <IconButton icon={Info} label="Info" {...props} />}
          >
            {meaning}
          </Popover>
        </>
      }
    />
  );
}
