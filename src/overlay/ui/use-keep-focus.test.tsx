// @vitest-environment jsdom
import { act, cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { useKeepFocus } from './use-keep-focus.ts';
import { useReturnFocus } from './use-return-focus.ts';

function Question() {
  useReturnFocus();
  return <button type="button">Discard</button>;
}

function Panel({ isAsking = false, hasOpener = true }) {
  useKeepFocus(() => screen.getByText('Fallback'));
  return (
    <>
      <button type="button">Fallback</button>
      {hasOpener && <button type="button">Opener</button>}
      {isAsking && <Question />}
    </>
  );
}

afterEach(cleanup);

test('a dialog that closes while its panel is drawn again gives the focus back to its opener', async () => {
  const { rerender } = render(<Panel />);
  screen.getByText('Opener').focus();
  rerender(<Panel isAsking />);
  screen.getByText('Discard').focus();
  await act(async () => rerender(<Panel />));
  expect(document.activeElement).toBe(screen.getByText('Opener'));

  await act(async () => rerender(<Panel hasOpener={false} />));
  expect(document.activeElement).toBe(screen.getByText('Fallback'));
});
