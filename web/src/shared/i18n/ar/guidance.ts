import type { Labels } from '../labels';

export const guidance: Labels['guidance'] = {};
