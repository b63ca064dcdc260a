import { expect, test } from '../support/test.ts';

const ROUTES = {
  '/': 'Every lesson starts with a good question',
  '/search': 'What are you curious about?',
  '/asset/night-gardener': 'The night gardener',
  '/unit/first-fractions': 'First fractions',
  '/lesson/water-cycle': 'Where do puddles go?',
  '/mini-lesson/halves': 'Many names for a half',
  '/channel/look-up': 'Look Up!',
  '/concept/cycles': 'Cycles',
  '/topic/earth-and-sky': 'Earth and sky',
  '/subject/maths': 'Maths',
  '/grade/grade-3': 'Grade 3',
  '/pricing': 'A plan for one pupil or a whole school',
  '/moon-phases': 'Why the Moon changes shape',
  '/pages/about': 'About Brightpath',
  '/welcome': 'Twenty minutes, one idea, every pupil thinking',
  '/lesson/shadows': 'We could not find that page',
};

test('every kind of route draws for a pupil', async ({ page }) => {
  for (const [path, title] of Object.entries(ROUTES)) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.locator('#app')).not.toContainText('{{');
  }
});

test('a pupil searches, opens a lesson without a page load, and takes its quiz', async ({
  page,
}) => {
  await page.goto('/search');
  let loads = 0;
  page.on('load', () => loads++);
  await page.getByRole('searchbox').fill('equal jumps');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Fractions on a number line' }).click();

  await page.getByRole('radio', { name: '2/6' }).check();
  await page.getByRole('radio', { name: '0/4' }).check();
  await page.getByRole('button', { name: 'Check my answers' }).click();
  await expect(page.getByText('You got 1 of 2.')).toBeVisible();
  await expect(page.getByText('Not yet. Four quarters make one whole.')).toBeVisible();
  expect(loads).toBe(0);
});

test('the picker signs in and out', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('View as').selectOption('designer');
  await expect(page.getByRole('button', { name: 'Edit page' })).toBeVisible();
  await page.getByLabel('View as').selectOption('pupil');
  await expect(page.getByText('Choose a member of staff')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Edit page' })).toHaveCount(0);
});
