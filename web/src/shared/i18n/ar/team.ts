import type { Labels } from '../labels';

export const team: Labels['team'] = {};
