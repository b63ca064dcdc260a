import { createContext } from 'react';

/** The key of the panel that a component stands in. One component may serve several keys. */
export const PanelKeyContext = createContext('');
