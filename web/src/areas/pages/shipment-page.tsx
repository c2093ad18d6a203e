import { Alert, Box, Stack, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { LoadDocuments } from '../../features/freight/load-documents/load-documents';
import { TripMap } from '../../features/freight/map/trip-map';
import { OpenLoad } from '../../features/freight/orders/open-load';
import { OrderLanding } from '../../features/freight/orders/order-landing';
import { OrderPanel } from '../../features/freight/orders/order-panel';
import { useProposalParts } from '../../features/freight/proposals/use-proposal-parts';
import { Questions } from '../../features/freight/questions/questions';
import { MyShipmentOffer } from '../../features/freight/shipment-offers/my-offer';
import { OfferComparison } from '../../features/freight/shipment-offers/offer-comparison';
import { useShipment, useShipmentTimeline } from '../../features/freight/shipments/shipment-queries';
import { isParty, isUnderWay, pendingOffersOn } from '../../features/freight/shipments/shipment-state';
import { TripWarnings } from '../../features/freight/shipments/trip-warnings';
import { useShipmentActions } from '../../features/freight/trips/actions/use-shipment-actions';
import { BorderCard } from '../../features/freight/trips/details/border-card';
import { DeliveryProof } from '../../features/freight/trips/details/delivery-proof';
import { Incidents } from '../../features/freight/trips/details/incidents';
import { LoadDetails } from '../../features/freight/trips/details/load-details';
import { OwnTripButton } from '../../features/freight/trips/details/own-trip-button';
import { ShipmentHeader } from '../../features/freight/trips/details/shipment-header';
import { TripCrew } from '../../features/freight/trips/details/trip-crew';
import { TripLink } from '../../features/freight/trips/details/trip-link';
import { TripMoney } from '../../features/freight/trips/details/trip-money';
import { TripProgress } from '../../features/freight/trips/details/trip-progress';
import { ReturnLoads } from '../../features/freight/trips/return-loads';
import { DisputeThread } from '../../features/trust/messages/dispute-thread';
import { ThreadList } from '../../features/trust/messages/thread-list';
import { ClientScorecard } from '../../features/trust/ratings/scorecards';
import { TripRatingsSection } from '../../features/trust/ratings/trip-ratings';
import type { Shipment } from '../../shared/api/types';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { Section } from '../../shared/ui/heading';
import { QueryView } from '../../shared/ui/query-view';
import { Timeline } from '../../shared/ui/timeline';
import { aboutCarrierOn } from './about-carrier';
import { MissingRecord } from './missing-record';

const COLUMNS = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 330px' },
};

/** On a phone, offers come straight after the heading, so that a price is in view. */
const HEADING = { order: -2 };
const PRICES_FIRST = { order: { xs: -1, sm: 0 } };

function RouteMap({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  return (
    <Section title={t('trips.map')}>
      <TripMap shipment={shipment} />
    </Section>
  );
}

function Conversations({ shipment }: { shipment: Shipment }): ReactNode {
  if (shipment.myPart === 'admin') return shipment.isDisputed && <DisputeThread shipmentId={shipment._id} />;
  return <ThreadList subjectId={shipment._id} mainCarrierId={shipment.carrierId} />;
}

function PartyView({ shipment }: { shipment: Shipment }): ReactNode {
  const [actions, dialog] = useShipmentActions(shipment);
  const timeline = useShipmentTimeline(shipment);
  const proposals = useProposalParts(actions);
  const isOnTheRoad = shipment.stage === 'going';
  // The carrier's first task is to send the driver its link. The client's link can wait.
  const link = <TripLink {...actions} />;
  return (
    <>
      <Stack spacing={{ xs: 2, sm: 3 }}>
        <Box sx={HEADING}>
          <ShipmentHeader {...actions} />
        </Box>
        <OwnTripButton shipment={shipment} />
        {shipment.order && <OrderPanel shipment={shipment} />}
        <TripProgress {...actions} />
        {proposals.urgent}
        <TripWarnings shipment={shipment} />
        <OpenLoad shipment={shipment}>
          {(open) =>
            isParty(open) ? (
              <Box sx={pendingOffersOn(open) > 0 ? PRICES_FIRST : undefined}>
                <OfferComparison
                  shipment={open}
                  aboutCarrier={aboutCarrierOn({ on: 'shipment', id: open._id })}
                />
              </Box>
            ) : (
              <Box sx={{ maxWidth: 480 }}>
                <MyShipmentOffer shipment={open} />
              </Box>
            )
          }
        </OpenLoad>
      </Stack>
      <Box sx={COLUMNS}>
        <Stack spacing={3}>
          <Incidents shipment={shipment} />
          {shipment.driverLink && link}
          <Questions shipment={shipment} />
          <DeliveryProof shipment={shipment} />
          {proposals.rest}
          {shipment.myPart === 'haulier' && isUnderWay(shipment) && <ReturnLoads shipment={shipment} />}
          {shipment.status === 'completed' && <TripRatingsSection shipment={shipment} />}
          <Conversations shipment={shipment} />
          {isOnTheRoad && <RouteMap shipment={shipment} />}
          <LoadDetails shipment={shipment} />
          <BorderCard shipment={shipment} />
          <LoadDocuments shipment={shipment} />
          {!isOnTheRoad && <RouteMap shipment={shipment} />}
          {shipment.trackingLink && link}
        </Stack>
        <Stack spacing={3}>
          <TripMoney shipment={shipment} />
          <TripCrew {...actions} />
          {shipment.myPart === 'haulier' && (
            <ClientScorecard on="shipment" id={shipment._id} client={shipment.client} />
          )}
          <Timeline query={timeline} />
        </Stack>
      </Box>
      {dialog}
    </>
  );
}

/** A carrier that has not won the load sees its terms and its own offer, and nothing of the trip. */
function BidderView({ shipment }: { shipment: Shipment }): ReactNode {
  const [actions] = useShipmentActions(shipment);
  const { accountId } = useVisit().user;
  const hasOfferFirst =
    useMediaQuery((theme) => theme.breakpoints.down('sm')) && shipment.myPart === 'bidder';
  const notes = (
    <>
      {shipment.order && <OrderPanel shipment={shipment} />}
      <TripWarnings shipment={shipment} />
    </>
  );
  return (
    <>
      <ShipmentHeader {...actions} />
      {!hasOfferFirst && notes}
      <Box sx={{ ...COLUMNS, gridTemplateRows: { lg: 'auto 1fr' } }}>
        {hasOfferFirst && notes}
        <LoadDetails shipment={shipment} />
        <Stack
          spacing={3}
          useFlexGap
          sx={{ display: { xs: 'contents', lg: 'flex' }, gridRow: { lg: 'span 2' } }}
        >
          {/* On a phone it comes first, for whoever has followed a message to make an offer. */}
          <Box sx={{ order: -1 }}>
            <MyShipmentOffer shipment={shipment} />
          </Box>
          <ThreadList subjectId={shipment._id} mainCarrierId={accountId} />
          <ClientScorecard on="shipment" id={shipment._id} client={shipment.client} />
        </Stack>
        <Stack spacing={3}>
          <BorderCard shipment={shipment} />
          <LoadDocuments shipment={shipment} />
          <Questions shipment={shipment} />
          {!isUnderWay(shipment) && <RouteMap shipment={shipment} />}
        </Stack>
      </Box>
    </>
  );
}

function PassedView({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const [actions] = useShipmentActions(shipment);
  return (
    <>
      <ShipmentHeader {...actions} />
      <Alert severity="info" role="note">
        {t('callOffs.passedOn')}
      </Alert>
      <LoadDetails shipment={shipment} />
    </>
  );
}

/** The reader's part in this deal decides what shows, whatever their role or area. */
export default function ShipmentPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <QueryView query={useShipment(id)} missing={<MissingRecord title="shipments.missing" list="shipments" />}>
      {(shipment) => {
        if (isParty(shipment)) return <PartyView key={id} shipment={shipment} />;
        if (shipment.isPassedOn) return <PassedView shipment={shipment} />;
        const view = <BidderView key={id} shipment={shipment} />;
        return shipment.order && shipment.stage !== 'receiving_offers' ? (
          <OrderLanding key={id} shipment={shipment}>
            {view}
          </OrderLanding>
        ) : (
          view
        );
      }}
    </QueryView>
  );
}
