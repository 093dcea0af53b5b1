import type { Entity } from '@backstage/catalog-model';
import { createContext } from 'react';

/** The entity of the app on screen. Unlike the catalog's context, it may be absent. */
export const AppEntityContext = createContext<Entity | undefined>(undefined);
