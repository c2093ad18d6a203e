import type { Labels } from '../labels';

export const ratings: Labels['ratings'] = {};
