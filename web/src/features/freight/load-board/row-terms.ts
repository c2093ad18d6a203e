import { endsOf } from '@domain/freight/stops';
import { api, dataOf } from '../../../shared/api/client';
import { at } from '../../../shared/api/commands';
import { queryClient } from '../../../shared/api/query-client';
import type { Shipment, ShipmentStop } from '../../../shared/api/types';
import { askedDeliveryIn } from '../shipments/shipment-state';
import type { OpenLoad } from './board-search';

/** A row shows no stop between its two ends, so those of a changed load all count as news. */
function stopsShownBy(row: OpenLoad, load: Shipment): ShipmentStop[] {
  const { pickUp, dropOff } = endsOf(load.stops);
  return [
    row.pickUpDate === load.pickUpDate ? pickUp : { ...pickUp, date: row.pickUpDate, until: undefined },
    row.deliverBy === askedDeliveryIn(load).iso
      ? dropOff
      : { ...dropOff, date: row.deliverBy, until: undefined },
  ];
}

/** A row has only some of a load's terms. This reads the rest, and keeps what the row shows if the load has changed since. */
export function termsBehind(row: OpenLoad): Promise<Shipment> {
  const { deliverBy, kmToPickUp, bookNowPricePerKm, bookNowPrice, borderPost, ...shown } = row;
  return queryClient.query({
    queryKey: ['row-terms', row._id, row.version],
    staleTime: 'static',
    async queryFn() {
      const load = await dataOf(api.GET('/api/v0.1/shipments/{id}', { params: at(row) }));
      if (load.version === row.version) return load;
      return { ...load, ...shown, bookNowPrice, borderPost, stops: stopsShownBy(row, load) };
    },
  });
}
