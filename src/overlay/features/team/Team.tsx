import { useAtomValue, useStore } from 'jotai';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useSWRConfig } from 'swr';
import { colleaguesAtom } from '../../state/colleagues.ts';
import { hostAtom } from '../../state/host.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { followTeam } from './follow-team.ts';
import './team.css';

const MAX_FACES = 3;

/** Follows colleagues' work while the tab is in view, and shows who else is on this page. */
export function Team() {
  const store = useStore();
  const client = useClient();
  const { mutate } = useSWRConfig();
  const colleagues = useAtomValue(colleaguesAtom);
  const [hearing] = useState(() => ({ until: store.get(hostAtom).since }));
  // Over HTTP/1.1 a browser has six connections to an origin, and hidden tabs must not hold the host's.
  const isHidden = useSyncExternalStore(followVisibility, () => document.hidden);

  useEffect(() => {
    if (isHidden) return;
    const following = new AbortController();
    followTeam(store, client, mutate, hearing, following.signal);
    return () => following.abort();
  }, [store, client, mutate, hearing, isHidden]);

  if (colleagues.length === 0) return null;
  const label = `Also here: ${colleagues.map(({ full_name }) => full_name).join(', ')}`;
  return (
    <span className="colleagues" role="img" aria-label={label} data-tooltip={label}>
      {colleagues.slice(0, MAX_FACES).map(({ id, full_name }) => (
        <span key={id}>
          {full_name
            .match(/(?<!\S)\S/gu)
            ?.slice(0, 2)
            .join('')
            .toUpperCase()}
        </span>
      ))}
      {colleagues.length > MAX_FACES && <span>+{colleagues.length - MAX_FACES}</span>}
    </span>
  );
}

function followVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}
