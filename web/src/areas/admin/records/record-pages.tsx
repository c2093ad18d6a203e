import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import type { Schemas } from '../../../shared/api/types';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { QueryView } from '../../../shared/ui/query-view';
import { BankFileButton } from '../actions/payout-run';
import { audit } from '../resources/audit';
import { contactMessages } from '../resources/contact-messages';
import { drivers, trucks } from '../resources/fleet';
import { invoices } from '../resources/invoices';
import { contractOffers, offers, orderOffers } from '../resources/offers';
import { payouts } from '../resources/payouts';
import { recordPath, type ResourceName, type Row } from '../resources/resource';
import { shipments } from '../resources/shipments';
import { topUps } from '../resources/top-ups';
import { RecordPage, useRecord } from './record-page';
import { related, Related, type RelatedTab } from './related';

function history({ id }: Row): RelatedTab {
  return related(audit, { subjectId: id });
}

export function TruckPage(): ReactNode {
  return (
    <RecordPage resource={trucks}>
      {(row) => <Related tabs={[related(shipments, { truckId: row.id }), history(row)]} />}
    </RecordPage>
  );
}

export function DriverPage(): ReactNode {
  return (
    <RecordPage resource={drivers}>
      {(row) => <Related tabs={[related(shipments, { driverId: row.id }), history(row)]} />}
    </RecordPage>
  );
}

export function TopUpPage(): ReactNode {
  return <RecordPage resource={topUps}>{(row) => <Related tabs={[history(row)]} />}</RecordPage>;
}

export function PayoutPage(): ReactNode {
  return (
    <RecordPage resource={payouts}>
      {(row) => (
        <>
          {row.status === 'pending' && (
            <div>
              <BankFileButton runId={row.runId} />
            </div>
          )}
          <Related tabs={[history(row)]} />
        </>
      )}
    </RecordPage>
  );
}

export function InvoicePage(): ReactNode {
  return (
    <RecordPage resource={invoices}>
      {(row) =>
        !row.isCreditNote && (
          <Related
            tabs={[
              { ...related(invoices, { invoiceId: row.id }), label: 'admin.tabs.creditNotes' },
              history(row),
            ]}
          />
        )
      }
    </RecordPage>
  );
}

/** A notification names an offer without saying whether it is on a shipment, an order or a contract. */
export function OfferPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <RecordPage
      resource={offers}
      missing={
        <RedirectIfIn
          name="order-offers"
          otherwise={<Navigate to={recordPath('contract-offers', id)} replace />}
        />
      }
    >
      {({ shipmentId }) => (
        <Related tabs={[{ ...related(offers, { shipmentId }), label: 'admin.tabs.rivals' }]} />
      )}
    </RecordPage>
  );
}

export function OrderOfferPage(): ReactNode {
  return (
    <RecordPage resource={orderOffers}>
      {({ orderId }) => (
        <Related tabs={[related(orderOffers, { orderId }), related(shipments, { orderId })]} />
      )}
    </RecordPage>
  );
}

export function ContractOfferPage(): ReactNode {
  return (
    <RecordPage resource={contractOffers}>
      {({ contractId }) => (
        <Related tabs={[{ ...related(contractOffers, { contractId }), label: 'contractOffers.list' }]} />
      )}
    </RecordPage>
  );
}

export function ContactMessagePage(): ReactNode {
  return (
    <RecordPage resource={contactMessages}>
      {({ message }) => (
        <Card dir="auto" sx={{ p: CARD_PADDING, whiteSpace: 'pre-line' }}>
          {message}
        </Card>
      )}
    </RecordPage>
  );
}

function RedirectIfIn({ name, otherwise }: { name: ResourceName; otherwise: ReactNode }): ReactNode {
  return (
    <QueryView query={useRecord(name)} missing={otherwise}>
      {({ id }) => <Navigate to={recordPath(name, id)} replace />}
    </QueryView>
  );
}

/** A notification that is about no deal may still name a reported transfer, a visitor's message or a carrier. */
export function OtherRedirect(): ReactNode {
  const toNotifications = <Navigate to="/admin/notifications" replace />;
  return (
    <RedirectIfIn
      name="top-ups"
      otherwise={
        <RedirectIfIn
          name="contact-messages"
          otherwise={<RedirectIfIn name="partners" otherwise={toNotifications} />}
        />
      }
    />
  );
}

/** A proposal is read, and decided, beside its trip. */
export function ProposalRedirect(): ReactNode {
  return (
    <QueryView query={useRecord<Schemas['ProposalRow']>('proposals')}>
      {({ shipmentId }) => <Navigate to={recordPath('shipments', shipmentId)} replace />}
    </QueryView>
  );
}
