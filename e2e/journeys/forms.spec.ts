import { setAsColleague } from '../support/colleague.ts';
import { expect, test } from '../support/test.ts';
import { composeSansuu } from '../support/typing.ts';

const LESSON = '/lesson/fractions';

const target = (title, key, schema) => ({
  type: 'object',
  title,
  required: [key],
  properties: { [key]: { type: 'string', ...schema } },
});

const EVERY_KIND = {
  type: 'object',
  additionalProperties: false,
  properties: {
    anchor: { type: 'string', title: 'Anchor', pattern: '^[a-z]*$', examples: ['intro'] },
    count: { type: 'integer', title: 'Count', default: 3, maximum: 100 },
    open: { type: 'boolean', title: 'Open', default: true },
    columns: { title: 'Columns', enum: [1, 2, 3, 4, 5] },
    size: {
      type: 'string',
      title: 'Size',
      deprecated: { message: 'Too vague.', replacement: 'count' },
    },
    stripe: { type: 'string', title: 'Stripe', format: 'color' },
    until: { type: 'string', title: 'Last day', format: 'date' },
    to: {
      title: 'Goes to',
      oneOf: [{ $ref: '#/definitions/url' }, { $ref: '#/definitions/asset' }],
    },
    hint: { $ref: '#/definitions/hint' },
    secret: { type: 'string', title: 'Secret', writeOnly: true },
    source: { type: 'string', title: 'Source', readOnly: true },
    shape: { type: 'polygon', title: 'Shape' },
  },
  definitions: {
    url: target('An address', 'url', { title: 'Link', format: 'uri-reference' }),
    asset: target('An asset', 'asset', { title: 'Asset', format: 'asset-id' }),
    hint: {
      title: 'Hint',
      properties: {
        words: { type: 'string', title: 'Words' },
        next: { $ref: '#/definitions/hint', title: 'Next hint' },
      },
    },
  },
};

function formOf(page, overlay) {
  const control = (role, name) => overlay.properties.getByRole(role, { name, exact: true });
  return {
    control,
    press: (name) => control('button', name).click(),
    labels: overlay.properties.locator('.field-head > label'),
    async option(field, name) {
      await control('button', `Options for ${field}`).click();
      await page.getByRole('menuitem', { name, exact: true }).click();
    },
  };
}

/** Opens the settings of a card that has this schema. */
async function openCard(page, overlay, schema) {
  await page.route('**/catalogue.json', async (route) => {
    const catalogue = await (await route.fetch()).json();
    catalogue.find(({ id }) => id === 'Card').settings = schema;
    await route.fulfill({ json: catalogue });
  });
  await overlay.open(LESSON);
  await overlay.site.getByText('Warm up').click();
  await overlay.view('Settings');
  return formOf(page, overlay);
}

const cardSettings = (stored) =>
  expect.poll(async () => (await stored.node('fractions-plan', 'n3')).settings);

test('plain fields keep their types, explain themselves and can be filtered', async ({
  page,
  overlay,
  stored,
}) => {
  const { control, press, option, labels } = await openCard(page, overlay, EVERY_KIND);
  await expect(overlay.properties).toContainText('Too vague. Use Count instead.');
  await expect(overlay.properties.getByRole('note')).toHaveText('ShapeUnknown JSON schema');
  await expect(overlay.properties.getByRole('note')).toHaveAttribute('data-tone', 'warning');
  await expect(overlay.field('Secret')).toHaveCount(0);
  await expect(overlay.field('Source')).not.toBeEditable();
  await expect(overlay.toolbar.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await expect(overlay.field('Anchor')).toHaveAttribute('placeholder', '(Not Set)');
  await expect(control('spinbutton', 'Count')).toHaveAttribute('placeholder', '3');

  await test.step('a refused entry leaves the value from before, and says why', async () => {
    await control('spinbutton', 'Count').fill('4');
    await overlay.field('Anchor').pressSequentially('two words');
    await expect(overlay.field('Anchor')).toHaveAccessibleDescription(
      /Enter something like "intro"/,
    );
    for (const [typed, reason] of [
      ['150', /Enter 100 or less/],
      ['0,5', /Enter a whole number/],
    ]) {
      await control('spinbutton', 'Count').selectText();
      await page.keyboard.type(typed);
      await overlay.field('Size').focus();
      await expect(control('spinbutton', 'Count')).toHaveAccessibleDescription(reason);
    }
    for (const [typed, reason] of [
      ['011027', /all four digits/],
      ['02292027', /no such date/],
    ]) {
      await overlay.field('Last day').focus();
      await page.keyboard.type(typed);
      await overlay.field('Size').focus();
      await expect(overlay.field('Last day')).toHaveAccessibleDescription(reason);
    }
    await overlay.saved();
    await cardSettings(stored).toEqual({ component: 'Card', count: 4 });
  });
  await option('Anchor', 'intro');
  await option('Count', 'Set to default');
  await cardSettings(stored).toEqual({ component: 'Card', anchor: 'intro', count: 3 });

  await overlay.field('Anchor').fill('');
  await control('spinbutton', 'Count').fill('0');
  await control('switch', 'Open').uncheck();
  await control('combobox', 'Columns').selectOption('2');
  await press('Values');
  await expect(labels).toHaveText(['Anchor', 'Count', 'Open', 'Columns']);
  await cardSettings(stored).toEqual({
    component: 'Card',
    anchor: '',
    count: 0,
    open: false,
    columns: 2,
  });
  await press('Deprecated');
  await expect(labels).toHaveText(['Size']);

  await press('No Values');
  await control('searchbox', 'Filter').fill('stripe');
  await overlay.field('Stripe').pressSequentially('teal');
  await expect(labels).toHaveText(['Stripe']);
  await expect(overlay.properties.getByLabel('Pick Stripe')).toHaveValue('#008080');
  await press('No Values');
  await control('searchbox', 'Filter').fill('');

  await overlay.field('Last day').fill('2027-03-01');
  await option('Anchor', 'Clear');
  await option('Count', 'Use page data');
  await page.keyboard.type('{{asset.version}}');
  await overlay.field('Size').focus();
  await composeSansuu(page);
  await expect(overlay.field('Count')).toHaveValue('{{asset.version}}');
  await expect(overlay.properties.getByRole('alert')).toHaveCount(0);
  await cardSettings(stored).toEqual({
    component: 'Card',
    count: '{{asset.version}}',
    open: false,
    columns: 2,
    size: '算数',
    stripe: 'teal',
    until: '2027-03-01',
  });
});

test('a text that breaks its format or length leaves the value from before', async ({
  page,
  overlay,
  stored,
}) => {
  const entries = [
    ['Email', { format: 'email' }, 'ann@school.org', ',', /Enter an email address/],
    ['Opens', { format: 'date-time' }, '2027-03-01T08:30:00Z', 'Z', /Enter a date and time/],
    ['Code', { maxLength: 5 }, 'abc', 'def', /Enter at most 5 characters/],
    ['Link', { format: 'uri-reference' }, '/lesson/分数', ' 2', /without spaces/],
  ];
  const properties = Object.fromEntries(
    entries.map(([title, rules]) => [title, { type: 'string', title, ...rules }]),
  );
  await openCard(page, overlay, { type: 'object', properties });
  await overlay.idle();
  for (const [name, , good] of entries) await overlay.field(name).fill(good);
  for (const [name, , , more, reason] of entries) {
    await overlay.field(name).press('End');
    await page.keyboard.type(more);
    await expect(overlay.field(name)).toHaveAccessibleDescription(reason);
  }
  await overlay.saved();
  await cardSettings(stored).toEqual({
    component: 'Card',
    ...Object.fromEntries(entries.map(([name, , good]) => [name, good])),
  });
});

test('an asset field marks a choice that pupils do not get', async ({ page, overlay, demo }) => {
  await demo.db
    .updateTable('assets')
    .set({ status_id: 2 })
    .where('id', '=', 'water-cycle')
    .execute();
  const { control, press } = await openCard(page, overlay, EVERY_KIND.definitions.asset);
  await press('Asset');
  await control('searchbox', 'Search assets').fill('puddles');
  await overlay.properties.getByRole('button', { name: /^Where do puddles go/ }).click();
  await expect(control('button', 'Asset')).toContainText('Hidden');
});

test('a chosen branch holds, assets are searched, and recursion opens on demand', async ({
  page,
  overlay,
  stored,
}) => {
  const { control, press } = await openCard(page, overlay, EVERY_KIND);
  await control('radio', 'An address').check();
  await overlay.field('Link').pressSequentially('www.nasa.gov');
  await cardSettings(stored).toMatchObject({ to: { url: 'https://www.nasa.gov' } });
  await overlay.field('Link').fill('/search');
  await overlay.field('Link').blur();
  await overlay.field('Link').fill('javascript:alert(1)');
  await expect(overlay.properties.getByRole('alert')).toContainText('A link must lead to');
  await cardSettings(stored).toEqual({ component: 'Card', to: { url: '/search' } });

  await control('radio', 'An asset').check();
  await overlay.saved();
  await press('Asset');
  await press('Next page');
  await expect(overlay.properties).toContainText('Page 2 of');
  const search = control('searchbox', 'Search assets');
  await search.focus();
  await composeSansuu(page);
  await expect(overlay.properties).toContainText('No assets match.');
  await expect(search).toHaveValue('算数');
  await search.fill('puddles');
  await expect(control('list', 'Assets').getByRole('listitem')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(control('button', 'Asset')).toContainText('Where do puddles go?');

  await expect(overlay.field('Words')).toHaveCount(1);
  await press('Add Next hint');
  await page.keyboard.type('Draw it.');
  await cardSettings(stored).toEqual({
    component: 'Card',
    to: { asset: 'water-cycle' },
    hint: { next: { words: 'Draw it.' } },
  });

  while (!(await control('radio', 'An address').isChecked())) await overlay.press('Undo');
  await expect(overlay.field('Link')).toHaveValue('/search');
});

test('a form that is itself a oneOf keeps the component, and lists take plain items', async ({
  page,
  overlay,
  stored,
}) => {
  const kind = (title, properties) => ({
    title,
    properties: { kind: { const: title }, ...properties },
  });
  const { control, press } = await openCard(page, overlay, {
    oneOf: [
      kind('Tags', {
        tags: { type: 'array', maxItems: 2, default: ['new'], items: { type: 'string' } },
      }),
      kind('Free', { more: { type: 'object', additionalProperties: { type: 'number' } } }),
    ],
  });
  await control('radio', 'Tags').check();
  await press('Add Item');
  await page.keyboard.type('maths');
  await expect(control('button', 'Add Item')).toHaveCount(0);
  await cardSettings(stored).toEqual({ component: 'Card', kind: 'Tags', tags: ['new', 'maths'] });

  await control('radio', 'Free').check();
  await press('Edit more');
  await control('textbox', 'JSON').fill('{"a": "one"}');
  await press('Save');
  await expect(overlay.properties.getByRole('alert')).toHaveText('a: This must be a number.');
  await cardSettings(stored).toEqual({ component: 'Card', kind: 'Free', more: { a: 'one' } });
});

test("an array is edited within its limits, and never over a colleague's change", async ({
  page,
  overlay,
  stored,
  request,
}) => {
  const { control, press } = formOf(page, overlay);
  const choices = async () => (await stored.node('fractions-quiz', 'n3')).settings.choices;
  const answers = () => expect.poll(async () => (await choices()).map(({ label }) => label));
  await overlay.open(LESSON);
  await overlay.site.getByText('Where are you after two?').click();
  await overlay.view('Settings');

  await press('Remove Choice 1');
  await expect(control('button', 'Remove Choice 1')).toBeDisabled();
  await press('Add Choice');
  await overlay.saved();
  await page.keyboard.type('1/3');
  await answers().toEqual(['2/6', '6/2', '1/3']);
  await page.keyboard.press('Control+z');
  await answers().toEqual(['2/6', '6/2', undefined]);
  await page.keyboard.press('Control+Shift+z');

  await control('button', 'Reorder Choice 3').press('Space');
  await expect(overlay.properties).toContainText('Choice 3 is at position 3');
  await page.keyboard.press('ArrowUp');
  await expect(overlay.properties).toContainText('Choice 3 is at position 2');
  await page.keyboard.press('Space');
  await answers().toEqual(['2/6', '1/3', '6/2']);
  await expect(control('button', 'Reorder Choice 2')).toBeFocused();

  await overlay.field('Answer').first().focus();
  const from = await choices();
  const to = from.with(0, { label: 'Theirs' });
  await setAsColleague(request, {
    asset: 'fractions-quiz',
    node: 'n3',
    path: ['settings', 'choices'],
    from,
    to,
  });
  await expect(overlay.site.getByText('Theirs')).toBeVisible();
  await page.keyboard.type('!');
  await page.getByRole('button', { name: 'Take theirs' }).click();
  await expect(overlay.field('Answer').first()).toHaveValue('Theirs');
  expect(await choices()).toEqual(to);
});

test("a node's tokens start from what it inherits, and reach the page", async ({
  page,
  overlay,
  stored,
}) => {
  const { control, option } = formOf(page, overlay);
  const card = overlay.site.locator('[data-section-id="fractions-plan"] [data-node-id="n3"]');
  await overlay.open(LESSON);
  await overlay.site.getByText('Warm up').click();
  await overlay.view('Theme');
  await expect(overlay.field('Background')).toHaveAttribute('placeholder', '$page-surface');
  await overlay.field('Radius').fill('2px');
  await overlay.field('Radius').blur();
  await overlay.field('Radius').fill('3px; color: red');
  await expect(overlay.properties.getByRole('alert')).toContainText('Enter one CSS value');
  await overlay.properties.getByLabel('Pick Background').fill('#ffeecc');
  await expect(card).toHaveCSS('background-color', 'rgb(255, 238, 204)');
  await option('Color', '$brand-primary');
  await overlay.saved();
  expect((await stored.node('fractions-plan', 'n3')).theme).toEqual({
    '$card-radius': '2px',
    '$card-background': '#ffeecc',
    '$card-color': '$brand-primary',
  });

  await overlay.site.getByRole('button', { name: /check/i }).click();
  await control('group', 'Quiz question').getByPlaceholder('$brand-tint').fill('gold');
  await overlay.site.getByText('Where are you after two?').click();
  await overlay.view('Theme');
  await expect(overlay.field('Chosen')).toHaveAttribute('placeholder', 'gold');
});

test("a fault in a component's schema is named, and its fields can still be edited and follow their conditions", async ({
  page,
  overlay,
  stored,
}) => {
  await openCard(page, overlay, {
    type: 'object',
    properties: {
      caption: { type: 'string', title: 'Caption' },
      group: { type: 'string', title: 'Group', enum: 'a, b' },
      timed: { type: 'boolean', title: 'Timed' },
    },
    if: { properties: { timed: { const: true } }, required: ['timed'] },
    // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
    then: { properties: { seconds: { type: 'integer', title: 'Seconds' } }, required: ['seconds'] },
    else: { properties: { pace: { type: 'string', title: 'Note on pace' } } },
  });
  await expect(overlay.properties.getByRole('note')).toContainText(
    'Group\'s "enum" is not a list.',
  );
  await overlay.field('Caption').fill('Pairs');
  await expect(overlay.field('Note on pace')).toBeVisible();
  await overlay.properties.getByRole('switch', { name: 'Timed' }).check();
  await expect(overlay.field('Note on pace')).toHaveCount(0);
  const seconds = overlay.properties.getByRole('spinbutton', { name: 'Seconds' });
  await expect(seconds).toHaveAccessibleDescription('This is required.');
  await seconds.fill('30');
  await cardSettings(stored).toMatchObject({ caption: 'Pairs', timed: true, seconds: 30 });
});
