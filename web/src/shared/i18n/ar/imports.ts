import type { Labels } from '../labels';

export const imports: Labels['imports'] = {};
