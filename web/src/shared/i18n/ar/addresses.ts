import type { Labels } from '../labels';

export const addresses: Labels['addresses'] = {};
