import type { Labels } from '../labels';

export const counters: Labels['counters'] = {};
