import { mayEnter } from '@domain/core/roles';
import type { Schemas } from '../../../shared/api/types';

export type Account = Schemas['AccountRow'];
export type ShipmentRow = Schemas['ShipmentRow'];

export function listOf({ role }: Account): 'clients' | 'partners' {
  return mayEnter(role, 'carrier') ? 'partners' : 'clients';
}
