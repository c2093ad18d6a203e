import type { Labels } from '../labels';

export const messages: Labels['messages'] = {};
