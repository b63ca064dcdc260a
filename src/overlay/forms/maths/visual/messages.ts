// What the overlay and the visual editor's frame tell each other.

export type ToFrame =
  | { type: 'start'; latex: string; colours: { text: string; accent: string } }
  | { type: 'insert'; template: string };

export type FromFrame =
  | { type: 'ready' | 'started' | 'done' | 'escape' }
  | { type: 'input'; latex: string }
  | { type: 'resize'; height: number };
