/** Has the backend seem one that keeps no drafts, so that Draft is the browser's own. */
export const keepNoDrafts = (pageOrContext) =>
  pageOrContext.route(/\/v1\/drafts/, (route) => route.fulfill({ status: 404, json: {} }));
