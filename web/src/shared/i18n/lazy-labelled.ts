import { type ComponentType, lazy } from 'react';
import type { Catalogue } from './labels';
import { addLabels } from './locale';

/** A screen whose labels are downloaded beside its code. */
export function lazyLabelled<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  ...catalogues: Catalogue[]
): ComponentType<Props> {
  return lazy(async () => {
    const [screen] = await Promise.all([load(), ...catalogues.map(addLabels)]);
    return screen;
  });
}
