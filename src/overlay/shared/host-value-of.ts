/** What the host's own style sheets give a token, if anything. */
export const hostValueOf = (tokenName: string) =>
  getComputedStyle(document.body).getPropertyValue(`--${tokenName.slice(1)}`);
