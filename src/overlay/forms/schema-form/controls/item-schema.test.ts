import { expect, test } from 'vitest';
import { itemSchemaAt } from './item-schema.ts';

const [word, count] = [{ type: 'string' }, { type: 'integer' }];

test.each([
  [{ items: word }, [word, word, word]],
  [{ items: [word, count] }, [word, count, undefined]],
  [{ items: [word], additionalItems: count }, [word, count, count]],
  [{ items: [word], additionalItems: false }, [word, undefined, undefined]],
])('the first three items of %j', (schema, expected) => {
  expect([0, 1, 2].map((index) => itemSchemaAt(schema, index))).toEqual(expected);
});
