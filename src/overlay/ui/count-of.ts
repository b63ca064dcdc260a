/** An amount with its noun, such as "1 token" or "3 tokens". */
export const countOf = (amount: number, noun: string) =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;
