/** A .docx counts as it is and also unpacked. `text` is its XML, or a Markdown or HTML file. */
export const MAX_MEGABYTES = { file: 200, text: 30 };
export const MAX_ZIP_ENTRIES = 5000;
export const MEGABYTE = 2 ** 20;

export const ENCRYPTED = 'It is encrypted. Save a copy without the password, and import that.';
