// Help about the overlay's own panels, as Markdown. A link to `/docs/...` opens another help page.

export const LAUNCHER = `
# The Create panel

Everything that can be created is here, in six groups. The search reads each tool's name, description, tags and link.

- A card with an arrow opens another site in a new tab.
- Tools that you cannot use yet are at the end, under **Locked or not set up**.
- A card with a lock needs a permission. Press **Request Access**: see [asking for access](/docs/panels/request-access).
- The **i** on a card says what the tool is for, whether it is locked or not.
`;

export const ACCESS = `
# Asking for access

1. Press **Request Access** beside any lock.
2. Say what you need the tool for, if you like, and send the request. It is for the app that you are in, unless you choose **All apps**.
3. Carry on working. When an administrator approves it, the tool unlocks by itself.

A denial comes with its reason. **Request Access Again** renews your request, and never makes a second one. **Editor Profile** in the menu lists your teams, permissions and requests.
`;

export const INBOX = `
# Access requests

- **Waiting** lists open requests, oldest first. **Approve** gives the permission that you choose, and with it everything else that the permission covers. **Deny** needs a reason, which the requester sees.
- **Granted** lists who has each permission. **Revoke** takes one away at once.
- **Record** says who asked, approved, denied or revoked, when and why.

A permission holds in one app, or in all. If you manage only some apps, you see and decide only what is about those.

Nobody approves their own request, and the last person who can manage access cannot lose that permission.
`;

export const BUNDLES = `
# Bundles

A bundle is what a customer buys: some of one app's [media groups](/docs/products/media-group), and any courses.

| Field | Rule |
|---|---|
| Name | 2 to 200 characters |
| Description, Comment | Blank, or 2 to 2,000 characters |
| Status | Active, Future or Inactive |
| Countries | At least one. With the United States, you can also choose regions. |
| Course ids | One to a line. Blank lines, spaces and repeats do no harm. |

Courses are set when the bundle is created, and an edit keeps them. Choosing another app clears the media groups.
`;

export const MEDIA_GROUPS = `
# Media groups

A media group is a set of assets that belongs to one app. Pupils get an asset only when it is in one of their app's groups.

The **Name** is for staff and the **Friendly name** for customers. Each has 2 to 200 characters. A group's app cannot be changed later.

To put an asset in a group, open the asset and choose [Media Groups](/docs/panels/edit-asset-media-groups).
`;

export const ASSET_GROUPS = `
# An asset's media groups

Select an app, tick its groups, and go on to the next app. **Add all** and **Remove all** act on the groups that the filter shows.

**Save** changes only the apps that you changed. With no group in an app, that app's pupils do not get the asset.
`;

export const FAMILIES = `
# App families

A family is a name for apps that belong together, such as those sold to families at home. The name has 2 to 500 characters, and can be changed at any time.
`;

export const APP_CONFIG = `
# App config

Choose an app to see its settings as JSON. A save takes effect at once, and is refused if a colleague has saved since you opened it.

It is also refused if it would break a form or lose the app's identity, and the message says what to mend.

**Reset App Config** removes everything but the app's \`platform-identity\`, and cannot be undone. Press **Download JSON** first to keep a copy.
`;

export const PAGES = `
# Creating a page

Choose the page's type, and give it a title, a description and at least one media group. A template draws what all pages of its type have in common.

A new page is In-Progress, so pupils do not get it yet. Write it, then press its name on the toolbar and set its status to Active.
`;

export const ASSETS = `
# Creating an asset

An asset is a piece of content, such as an article or a worksheet. Choose its type and subtype, and give it a title, a description and at least one media group.

It starts In-Progress. Pupils get it once it is Active.
`;

export const HUB = `
# A page or an asset

Pupils get it when all three are true:

- Its status is Active.
- Today is inside its **Public / Availability** dates, which count in full, in UTC.
- It is in one of their app's **Media Groups**.

Its card says which is missing. Staff see it in any case. **Metadata** holds its title, description and language, and saves only what you change.
`;

export const SETTINGS = `
# Settings

The **slug** is the page's short address. Type any words and press **Save**. Earlier slugs keep leading to the page. Saving a blank slug deletes it.

The other settings are saved as you type. Both can be undone from the toolbar.
`;

export const TEMPLATES = `
# Templates

A template draws what all pages of a type have in common. A page takes the oldest template of its type that pupils get, unless you choose another or **No Template**.

A change to a template reaches every page that uses it.
`;

export const SITEMAP = `
# The sitemap

It lists the root page, templates and landing pages, and whatever no page links to. Search by words, slug or id.

Press a page to see its **Content**, **Sections** and **Related** assets. Unlinking deletes nothing.
`;

export const HOME = `
# Home

Home gathers what concerns you in this app. The count on its button is of what waits for you.

| What waits | Until |
|---|---|
| A draft for your review | Someone approves it, or asks for changes |
| A mention | You reply or dismiss it, or the comment is completed |
| A comment that is assigned to you | It is completed, or assigned to someone else |
| Your draft, when changes were asked for or its schedule has stopped | It is submitted, scheduled, published or discarded |

Beneath those are the drafts and pages that have a date coming, the pages that you last opened, and what the team has changed live in the last 30 days. In a draft, you also see who has changed what there.
`;

export const CURRICULUM = `
# The curriculum

Every subject, grade, unit and lesson is here, with who can see it. Press a row to add a lesson to it, duplicate it or change its status. What you add or duplicate is hidden from pupils until it is Active.

| To | Do this |
|---|---|
| Open a page | Double-click it, or press Enter |
| Reorder | Drag it, or press Alt with the up or down arrow |
| Move it to another unit | Drag it onto the unit, press Alt with the left or right arrow, or choose **Move to…** |
| Change many pages | Tick them, with a click or Space, and choose **Set status** or **Set dates** |
| Find what is not ready | Choose a status at the top |

Hiding a unit does not hide its lessons. Choose **Tick it and all inside** to hide them too. Undo takes back each change as a whole.
`;

export const SECTIONS = `
# Sections and levels

A page is a list of sections. What you see at one address comes from up to four pages, which are called levels.

| Level | A change reaches |
|---|---|
| Root | every page of the app |
| Landing | every page under that landing page |
| Template | every page that uses the template |
| Page | this page |

Press **Add** on the toolbar to add a section, and drag one by its handle to reorder it. One marked **Shared** is listed by other pages too; **Duplicate** makes a copy of your own.
`;

export const EDITING = `
# Editing

Click anything on the page to select it. **Content** has its words, pictures and links. **Settings** and **Theme** hold its behaviour and looks, and **More** has the rest.

In Live, pupils get each change as soon as it is saved. In a draft, they get nothing until it is published. To follow a link or try a quiz, choose **Use the page, or edit it** from the menu.

| Keys | Action |
|---|---|
| Ctrl+Z | Undo |
| Ctrl+D | Duplicate |
| Alt+↑, Alt+↓ | Move up or down |
| Ctrl+K | Find anything |

On a Mac, read Cmd for Ctrl.
`;

export const OUTLINE = `
# The outline

The outline lists every section of this page and the components inside it. Press a row to select it on the page.

Drag a row to move it, even to another section. With the keyboard, Alt+↑ and Alt+↓ move it among its neighbours, Alt+→ moves it into the component above, and Alt+← moves it out of its parent.
`;

export const SCOPES = `
# Data in text

A scope is a named piece of data that a page can show, such as its own title or a list of lessons. Type \`{{\` in a text or a setting to choose from them. A path that leads nowhere is flagged for you, and is blank for pupils.

To add more data, press the page's name on the toolbar and choose **Custom Scopes**. Texts call such a scope by its custom key, or by its type if it has no key. **Await** holds the page back until its data has loaded.
`;

export const THEMES = `
# Themes

A theme is a list of named values, called tokens, such as \`$card-background\`. The root page, a landing page, a template and a page may each have a theme. Where several set the same token, the one nearest to the page wins.

Saving a theme changes every page that has it. To be safe, edit a duplicate, try it, and then attach it.
`;

export const VERSIONS = `
# Going back

**View / Revert Changes** shows what a version changed, and what reverting to it would change now. Choose all fields or some, and use **Show on page** to look first.

A page's versions do not hold the words in its sections. **Page History** shows the page and its sections together.
`;

export const HISTORY = `
# The history of a page

This is everything that was saved on the page and in its sections, newest first. **Show on page** lets you look at the page before and after a change, and saves nothing.

**Undo this change** takes back one change and keeps later work. **Restore the page to here** takes back everything after it. Each shows you what it will do first, and names any section that other pages share. You can undo either from the toolbar.
`;

export const COMMENTS = `
# Comments

A pinned comment shows as a count on its component, and follows it when it is moved. Ctrl+Enter posts a comment. Mark it completed when it has been dealt with.

- Type **@** and choose a colleague to mention them, or press **Assign** to hand them the comment. Either puts it on their Home.
- Press **Reply** to answer, and the pencil to edit what you wrote.
- A pin on a template's section shows on every page that uses the template.
`;

export const LIBRARY = `
# The library

A **subtree** is a component with all that it holds, saved for anyone to use again. A **preset** is only a component's settings, text and theme.

Importing makes a copy, so a later change to the library leaves your page alone. Only its creator can edit an entry.
`;

export const IMPORT = `
# Importing files

Choose Word (.docx), Markdown or HTML files, or drop them here, and press **Import**. Each becomes a page in a draft, and the first one opens. Pupils get nothing until the draft is published.

- Headings, lists, tables, links, footnotes, equations and pictures come along. Pictures go to **Media**.
- With a Markdown or HTML file, choose its pictures too. Pictures on other sites are left out.
- Tracked changes are accepted. Comments and hidden text stay out.
- The **report** names all that was changed or left out. Read it before you publish.
- Save an old .doc as .docx first, and take off any password.

To take an import back, discard its draft. For a few paragraphs, copy them and paste them on the page.
`;

export const MEDIA = `
# Pictures and video

Press **Upload**, or drop or paste files here, on a picture field or on the page. The same file uploaded twice is one item.

- **Alt text** is read aloud to pupils who cannot see a picture. Mark one that only decorates as **Decorative**.
- A video needs **captions**, from a WebVTT or SRT file, and a recording needs a **transcript**.
- **Replace** changes the file on every page that uses it. The earlier one stays under **Versions**.
- **Delete** first names the pages that would lose it.
`;

export const FIND = `
# Finding and replacing

Type a word, or part of one. Case and accents make no difference unless you say so under **Options**. Press a result to go to it.

To change a word everywhere, choose **Replace**. Each place shows the old words and the new. Untick those that should stay.

The changes go into a draft, so pupils get none of them until it is published. Maths, addresses and bindings are left alone unless you tick them under **Options**.
`;

export const USED_ON = `
# Where something is used

This lists the pages that show something, link to it or are drawn by it. Look here before you change, hide or delete it. Press a page to go there.
`;

export const CONTENT_REPORT = `
# The content report

The report checks every page of the app for broken links, missing alt text and captions, unfinished quizzes, example text and more. In a draft, it checks the app as the draft has it.

Press a finding to go to its place. It leaves the list once you have mended it there. **Download CSV** gives the list as a spreadsheet, with a link to each place.
`;

export const PREVIEW = `
# Trying things out

Choose **Preview** as the mode on the toolbar, and every editing tool works while nothing is saved. **Component** steps the selected component through its examples and presets. **Stress** and **Scopes** show the page with awkward text, numbers and data.

Under **Check**, **Check page** lists faults, and pressing one selects its component. **Copy report** gives Markdown for a bug tracker, without your token or any scope's data.
`;

export const BROWSER_DRAFT = `
# Your draft

This draft is kept only in this browser, so colleagues do not see it, and clearing the browser's site data deletes it. Pupils get none of it until you publish.

The list shows each change, and you can discard any of them. **Publish** checks the page first, and stops once if it finds something in your sections.

Creating a page, an asset or a theme, and reverting to a version, are not held in this draft. They take effect at once.
`;

export const DRAFT = `
# Drafts

In a draft, what you change on any page is saved for you and your colleagues, and pupils get none of it until it is published.

- **Changes** lists what the draft does, page by page, and outlines it on the page in view.
- **Submit for review** asks colleagues to approve it. A later change undoes their approval.
- A **preview link** shows it to someone with no account.
- **Publish** or **Schedule** releases all of it at once, and **Roll back** takes it back.

Fixes made in Live show up in the draft by themselves. If you have both changed the same words, you are shown both and choose.
`;

export const DIAGNOSTICS = `
# Diagnostics

For the developers of this app. Each row is something that the editor needs of the app or its backend. A row that is not **OK** says what was found, and what to do about it.

If a page cannot be edited, send them the rows that are not OK.
`;
