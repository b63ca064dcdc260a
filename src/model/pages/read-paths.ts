// The two reads that a host makes for pupils. The runtime and the operation table share them.

/** Takes `path`, and optionally `app` and `landing`. Answers `{ page }`. */
export const PAGE_PATH = '/v1/composed_page';

/** Takes the endpoint's arguments, and optionally `app`. Answers `{ data }`. */
export const SCOPE_PATH = '/v1/scope_data/{type}';
