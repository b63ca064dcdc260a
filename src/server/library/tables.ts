import type { Generated } from 'kysely';
import type { NodeSketch } from '../../model/index.ts';
import type { JsonColumn } from '../db/json-column.ts';

export interface LibraryTables {
  subtrees: {
    id: string;
    position: Generated<number>;
    title: string;
    description: string;
    tags: string[];
    is_preset: boolean;
    product_id: string | null;
    root_component: string;
    treehash: string;
    tree: JsonColumn<NodeSketch>;
    // The next two are tsvectors.
    title_words: string;
    all_words: string;
    downloads: Generated<number>;
    created_by: string;
    created_id: string;
    create_date: Generated<Date>;
    updated_id: string;
    updated_date: Generated<Date>;
  };
  /** Every word that an entry has held, for correcting typos. */
  subtree_words: { word: string; typo_keys: string[] };
}
