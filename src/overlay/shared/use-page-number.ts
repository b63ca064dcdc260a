import { useState } from 'react';

/** Which page of a search's results is shown. Another search starts at the first. */
export function usePageNumber(search: string | undefined) {
  const [turned, setTurned] = useState({ search, page: 1 });
  const turnTo = (page: number) => setTurned({ search, page });
  return [turned.search === search ? turned.page : 1, turnTo] as const;
}
