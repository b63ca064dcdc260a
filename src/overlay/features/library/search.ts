export interface Search {
  text: string;
  tags: string[];
  product_id: string;
  root_component: string;
}

export const BLANK_SEARCH: Search = { text: '', tags: [], product_id: '', root_component: '' };

export const isSearchable = ({ text, tags }: Search) => text.trim() !== '' || tags.length > 0;
