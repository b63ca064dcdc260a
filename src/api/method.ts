export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Whether an operation's fields travel in the body, as opposed to the query. */
export function hasBody({ method }: { method: Method }): boolean {
  return method !== 'GET' && method !== 'DELETE';
}
