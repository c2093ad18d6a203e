import type { UseQueryResult } from '@tanstack/react-query';
import { api } from '../../../shared/api/client';
import { OPEN_LOADS } from '../../../shared/api/deal-reads';
import { useRead } from '../../../shared/api/reads';
import type { Schemas, Shipment } from '../../../shared/api/types';

export type ReturnLoad = Schemas['ReturnLoadView'];

export function useReturnLoads({ _id: id }: Shipment): UseQueryResult<ReturnLoad[]> {
  return useRead([...OPEN_LOADS, 'after', id], () =>
    api.GET('/api/v0.1/shipments/return-loads/{id}', { params: { path: { id } } }),
  );
}
