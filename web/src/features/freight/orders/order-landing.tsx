import type { PropsWithChildren, ReactNode } from 'react';
import { Navigate } from 'react-router';
import type { Shipment } from '../../../shared/api/types';
import { useVisit } from '../../../shared/routing/visit';
import { Loading } from '../../../shared/ui/loading';
import { useOwnLoads } from './order-queries';

/** A link to an order leads to its first load. If that is another's, a carrier goes on to its own, or to an open one. */
export function OrderLanding({ shipment, children }: PropsWithChildren<{ shipment: Shipment }>): ReactNode {
  const { area } = useVisit();
  const own = useOwnLoads(shipment);
  if (!own.isFetchedAfterMount) return <Loading />;
  const [mine, openId] = [
    own.data?.find(({ _id, stage }) => stage !== 'cancelled' && _id !== shipment._id),
    shipment.order?.openShipmentId,
  ];
  if (mine) return <Navigate replace to={`/${area}/shipments/${mine._id}`} />;
  return openId ? <Navigate replace to={`/${area}/new-requests/${openId}`} /> : children;
}
