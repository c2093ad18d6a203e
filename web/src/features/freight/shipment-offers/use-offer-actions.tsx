import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { ShipmentOfferAction } from '@domain/freight/shipments';
import type { LoadOffer, Shipment } from '../../../shared/api/types';
import { isOnOrder, openTrucksOf } from './order-offers';

const OfferFormDialog = lazy(() => import('./offer-form-dialog'));
const OrderOfferDialog = lazy(() => import('./order-offer-dialog'));
const OfferDecisionDialog = lazy(() => import('./offer-decision-dialog'));

type Move =
  | { action: 'bid' | 'bid_without_truck'; offer?: undefined }
  | { action: Exclude<ShipmentOfferAction, 'stand_by'>; offer: LoadOffer };

/** A dialog keeps the terms that it opened with. If they change behind it, the server refuses its version. */
export function useOfferActions(shipment: Shipment): [open: (move: Move) => void, dialog: ReactNode] {
  const [opened, setOpened] = useState<Move & { shipment: Shipment }>();
  const close = (): void => {
    setOpened(undefined);
  };
  function dialogFor({ action, offer, shipment: seen }: Move & { shipment: Shipment }): ReactNode {
    if (offer && action !== 'edit')
      return (
        <OfferDecisionDialog
          action={action}
          offer={offer}
          openTrucks={openTrucksOf(shipment)}
          onClose={close}
        />
      );
    if (offer && isOnOrder(offer)) return <OrderOfferDialog shipment={seen} offer={offer} onClose={close} />;
    if (!offer && (seen.order || action === 'bid_without_truck'))
      return <OrderOfferDialog shipment={seen} offer={undefined} onClose={close} />;
    return (
      <OfferFormDialog
        shipment={seen}
        offer={offer}
        onNameLater={() => setOpened({ action: 'bid_without_truck', shipment: seen })}
        onClose={close}
      />
    );
  }
  const dialog = opened && dialogFor(opened);
  return [(move) => setOpened({ ...move, shipment }), <Suspense>{dialog}</Suspense>];
}
