import { plainTextOf } from 'acetate-editor/model';
import { type NodeProps, Slot, Text } from 'acetate-editor/react';
import { useState } from 'react';
import { navigate } from '../router.ts';
import { safeHref } from './safe-href.ts';

export function SiteHeader({ attributes }: NodeProps) {
  return (
    <header {...attributes} className="site-header">
      <div className="measure">
        <a className="brand" href="/">
          <img src="/demo/assets/logo.svg" alt="" width={30} height={30} />
          <Text name="name" />
        </a>
        <nav aria-label="Main">
          <Slot name="links" />
        </nav>
      </div>
    </header>
  );
}

export function SiteFooter({ attributes }: NodeProps) {
  return (
    <footer {...attributes} className="site-footer">
      <div className="measure">
        <Text name="note" as="p" />
        <nav aria-label="Footer">
          <Slot name="links" />
        </nav>
      </div>
    </footer>
  );
}

export function NavLink({ attributes, settings }: NodeProps<{ href: string }>) {
  return (
    <a {...attributes} className="nav-link" href={safeHref(settings.href)}>
      <Text name="label" />
    </a>
  );
}

export function Banner({
  attributes,
  settings,
}: NodeProps<{ href: string; dismissible: boolean; until: string }>) {
  const [dismissed, setDismissed] = useState(false);
  const hasEnded =
    settings.until !== undefined && new Date(`${settings.until}T23:59:59`) < new Date();
  if (dismissed || hasEnded) return null;
  return (
    <aside {...attributes} className="banner" aria-label="Announcement">
      <Text name="message" />
      <a href={safeHref(settings.href)}>
        <Text name="action" />
      </a>
      {settings.dismissible && (
        <button type="button" aria-label="Dismiss" onClick={() => setDismissed(true)}>
          ×
        </button>
      )}
    </aside>
  );
}

export function SearchBox({ attributes, settings, text }: NodeProps<{ query: string }>) {
  const search = (form: FormData) =>
    navigate(`/search?${new URLSearchParams({ q: String(form.get('q')) })}`);
  return (
    <search {...attributes} className="search-box">
      <form action={search}>
        <input
          key={settings.query}
          type="search"
          name="q"
          aria-label="Search lessons"
          defaultValue={settings.query}
          placeholder={plainTextOf(text.placeholder)}
        />
        <button type="submit" className="button">
          <Text name="action" />
        </button>
      </form>
    </search>
  );
}

export function PricePlan({
  attributes,
  settings,
}: NodeProps<{ price: number; currency: string; featured: boolean }>) {
  const { price = 0, currency = 'USD', featured } = settings;
  const money = new Intl.NumberFormat('en-US', { style: 'currency', currency });
  return (
    <article {...attributes} className="card price-plan" data-featured={featured}>
      <div className="card-body">
        <Text name="name" as="h2" />
        <p className="price">
          <strong>{price === 0 ? 'Free' : money.format(price)}</strong> <Text name="period" />
        </p>
        <Slot name="content" />
      </div>
    </article>
  );
}
