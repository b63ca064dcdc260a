import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { App, MediaGroup } from '../../api/index.ts';
import type { Asset } from '../../model/index.ts';
import { hostAtom } from '../../state/host.ts';
import { Empty } from '../../ui/feedback.tsx';
import { WithRead } from '../WithRead.tsx';

/** What a form that creates an asset starts from. */
export interface CreationChoices {
  app: App;
  /** The app's active media groups. */
  mediaGroups: MediaGroup[];
  types: Asset['type'][];
}

export function WithCreationChoices({
  children,
}: {
  children(choices: CreationChoices): ReactNode;
}) {
  const appId = useAtomValue(hostAtom).options.app;

  function forApp(app: App | undefined, types: Asset['type'][]) {
    if (!app) return <Empty message="The backend does not list this app." />;
    return (
      <WithRead name="listAppMediaGroups" input={{ surId: app.sur_id }}>
        {({ media_groups }) =>
          children({ app, types, mediaGroups: media_groups.filter((group) => group.is_active) })
        }
      </WithRead>
    );
  }

  return (
    <WithRead name="listAssetTypes" input={{}}>
      {({ types }) => (
        <WithRead name="listApps" input={{}}>
          {({ apps }) =>
            forApp(
              apps.find(({ id }) => !appId || id === appId),
              types,
            )
          }
        </WithRead>
      )}
    </WithRead>
  );
}
