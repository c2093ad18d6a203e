import { type ComponentType, lazy } from 'react';
import { type LabelScope, loadLabels } from './locale';

/** React's `lazy`, which also waits for the labels that the home pages do without. */
export function lazyWithLabels<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  scope: LabelScope = 'all',
): ComponentType<Props> {
  return lazy(async () => {
    const [screens] = await Promise.all([load(), loadLabels(scope)]);
    return screens;
  });
}
