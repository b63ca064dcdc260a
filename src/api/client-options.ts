import type { ByLevel } from '../model/index.ts';
import type { Call } from './calls.ts';
import type { Input, OperationName, Output } from './table.ts';

export type Token = string | null | undefined;

/** Where a host's own backend has an operation, or a function that answers it. */
export interface Remap<Name extends OperationName>
  extends Partial<Pick<Call, 'method' | 'path' | 'access'>> {
  /** In place of `apiUrl`, for this operation. */
  baseUrl?: string;
  /** Answers in place of a request. What it throws is shown to the editor. */
  run?(input: Input<Name>): Output<Name> | Promise<Output<Name>>;
}

/** For each operation: false to disable it, true to keep it as it is, or a remap. */
export type OperationOverrides = { [Name in OperationName]?: boolean | Remap<Name> };

/** A backend that reads and saves whole documents, each a page or a section. */
export interface DocumentOptions {
  /** Where a document is read and saved, with `{id}` for its id. */
  path: string;
  /** The method that saves. `PUT` by default. */
  method?: 'PUT' | 'POST' | 'PATCH';
  /** The ids of the pages that draw a path, or undefined for none. It stands in for `readPageSources`. */
  levelsAt?(path: string): ByLevel<string> | undefined | Promise<ByLevel<string> | undefined>;
}

export interface ClientOptions {
  /** What goes before `/v1/...`. The page's own origin by default. */
  apiUrl?: string;
  /** Asked before each call. After a 401 it is asked again, with `refresh`, and the call is resent. */
  getToken?:
    | (() => Token | Promise<Token>)
    | ((again?: { refresh: true }) => Token | Promise<Token>);
  /** The header that carries the token. `Authorization` by default. */
  authHeader?: string;
  /** The word before the token. `Bearer` by default, and blank for none. */
  authScheme?: string;
  /** Whether cookies go along. As the browser does by default: to the page's own origin only. */
  credentials?: RequestCredentials;
  /** In place of the browser's `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  operations?: OperationOverrides;
  /** False disables every operation that `operations` does not name. */
  otherOperations?: boolean;
  /** Stands in for `saveEdits` and `readAssets`. Draft and moves between sections are then off. */
  documents?: DocumentOptions;
}
