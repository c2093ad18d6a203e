import type { Labels } from '../labels';

export const apiKeys: Labels['apiKeys'] = {};
