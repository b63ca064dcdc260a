// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { features } from './features.ts';

const panels = features.flatMap((feature) => feature.panels ?? []);

// Hosts open panels by key, and people look for them by title and place.
test.each([
  ['add-components', { title: 'Add Sections' }],
  ['add-components-by-id', { title: 'Add By Id' }],
  ['area', { title: 'Details', width: 600 }],
  ['create', { title: 'Create' }],
  ['info', { title: 'Details', width: 600 }],
  ['page', { title: 'Current Page', side: 'left' }],
  ['edit-page-data', { title: 'Edit Page Data' }],
  ['edit-asset', { title: 'Edit Asset' }],
  ['create-sku', { title: 'Create Bundle', width: 600 }],
  ['edit-sku', { title: 'Edit Bundle', width: 600 }],
  ['create-family', { width: 600 }],
  ['edit-family', { width: 600 }],
  ['create-media-group', { width: 600 }],
  ['edit-media-group', { width: 600 }],
  ['edit-asset-metadata', { title: 'Metadata', parent: 'edit-asset' }],
  ['edit-asset-media-groups', { title: 'Media Groups', width: 520 }],
  ['create-asset', { width: 600 }],
  ['create-page', { width: 600 }],
  ['asset-versions', { title: 'Versions' }],
  ['page-comments', { title: 'Page Comments' }],
  ['page-components', { title: 'Page Components' }],
  ['asset-settings', { title: 'Settings', side: 'left' }],
  ['page-settings', { title: 'Settings', side: 'left' }],
  ['edit-asset-public', { title: 'Availability' }],
  ['page-template', { title: 'Template' }],
  ['page-section', { title: 'Edit', width: 400, parent: 'page-components' }],
  ['page-theme-select', { title: 'Theme' }],
  ['request-access', { title: 'Access to tools' }],
  ['scopes', { title: 'Page Data (Scopes)' }],
  ['themes', { title: 'App Themes' }],
  ['theme-select', { title: 'Theme', parent: 'themes' }],
  ['user', { title: 'Editor Profile' }],
])('one panel has the key %s, and is %j', (key, expected) => {
  expect(panels.filter((panel) => panel.key === key)).toMatchObject([expected]);
});
