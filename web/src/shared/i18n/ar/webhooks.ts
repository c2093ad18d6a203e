import type { Labels } from '../labels';

export const webhooks: Labels['webhooks'] = {};
