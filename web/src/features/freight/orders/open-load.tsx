import type { ReactNode } from 'react';
import type { Shipment } from '../../../shared/api/types';
import { QueryView } from '../../../shared/ui/query-view';
import { useShipment } from '../shipments/shipment-queries';

interface OpenLoadProps {
  shipment: Shipment;
  children: (open: Shipment) => ReactNode;
}

function Sibling({ id, children }: { id: string; children: OpenLoadProps['children'] }): ReactNode {
  return <QueryView query={useShipment(id)}>{children}</QueryView>;
}

/** Offers on an order are made and weighed on the open load that stands for it, from the page of any of its loads. */
export function OpenLoad({ shipment, children }: OpenLoadProps): ReactNode {
  const id = shipment.order?.openShipmentId;
  if (id) return <Sibling id={id}>{children}</Sibling>;
  return shipment.stage === 'receiving_offers' && children(shipment);
}
