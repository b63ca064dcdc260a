import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { LEVELS } from '../../../../model/index.ts';
import { themePropertiesOf } from '../../../../model/themes/theme-properties.ts';
import { valuesOf } from '../../../../model/themes/token-references.ts';
import { hostValueOf } from '../../../shared/host-value-of.ts';
import { followToken } from '../../../shared/use-follow-token.ts';
import { catalogueAtom } from '../../../state/catalogue.ts';
import { routeThemesAtom, type Trial, tokensByLevel } from '../route-themes.ts';
import { flaggerFor } from './flags.ts';

/** What the unsaved tokens come to, among the route's other themes and the host's own variables. */
export function useTokenSurroundings(trial: Trial) {
  const route = useAtomValue(routeThemesAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const defaults = useMemo(() => {
    const properties = [...(catalogue?.values() ?? [])].flatMap(themePropertiesOf);
    return new Map(properties.map(({ tokenName, fallback }) => [tokenName, fallback]));
  }, [catalogue]);

  return useMemo(() => {
    const byLevel = tokensByLevel(route, trial);
    // The unsaved tokens come last, to be judged by their own values whatever an inner level overrides.
    const values = valuesOf([...LEVELS.flatMap((level) => byLevel[level] ?? []), ...trial.tokens]);
    return {
      defaults,
      follow: (css: string) => followToken(css, values),
      flagsOf: flaggerFor({ values, defaults, hostValue: hostValueOf }),
    };
  }, [route, trial, defaults]);
}

export type TokenSurroundings = ReturnType<typeof useTokenSurroundings>;
