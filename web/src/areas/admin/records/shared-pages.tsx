import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Schemas } from '../../../shared/api/types';
import { Section } from '../../../shared/ui/heading';
import { BillPage } from '../../pages/bills-pages';
import { ContractPage, ShipmentPage } from '../../pages/lazy-pages';
import { stepFor } from '../acting/acting-actions';
import type { Action } from '../actions/action';
import { ActionButtons } from '../actions/action-buttons';
import { swapCrew } from '../actions/shipment-actions';
import type { ShipmentRow } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { audit } from '../resources/audit';
import { billedAccount } from '../resources/bills';
import { carrier, client } from '../resources/fields';
import { invoices } from '../resources/invoices';
import { offers, orderOffers } from '../resources/offers';
import type { Field, ResourceName, Row } from '../resources/resource';
import { shipments } from '../resources/shipments';
import { FactsCard, useRecord } from './record-page';
import { related, Related, type RelatedTab } from './related';
import { link } from './values';

import TenderPage from '../../pages/tender-page';

// The pages that the parties have, each followed by the way to what is related.

interface ConnectionsProps<Record> {
  name: ResourceName;
  links: Field<Record>[];
  actions?: Action<Record>[];
  tabs?: (row: Record) => RelatedTab[];
}

/** Shows nothing until it has its record: the page above it already says why not. */
function Connections<Record extends Row>({
  name,
  links,
  actions = [],
  tabs,
}: ConnectionsProps<Record>): ReactNode {
  const { t } = useConsoleLocale();
  const { data: row, isError } = useRecord<Record>(name);
  if (!row || isError) return null;
  return (
    <Section title={t('admin.record.related')} action={<ActionButtons actions={actions} row={row} />}>
      <FactsCard fields={links} row={row} />
      <Related tabs={[...(tabs?.(row) ?? []), related(audit, { subjectId: row.id })]} />
    </Section>
  );
}

const CREW: Field<ShipmentRow>[] = [
  { label: 'trips.truck', show: (row) => link('trucks', row.truckId, row.truck?.plateNumber) },
  { label: 'trips.driver', show: (row) => link('drivers', row.driverId, row.driver?.name) },
];

const CONTRACT: Field<ShipmentRow> = {
  label: 'admin.field.contract',
  show: (row) => link('contracts', row.contractId, row.callOff?.contractNumber),
};

export function AdminShipmentPage(): ReactNode {
  return (
    <>
      <ShipmentPage />
      <Connections<ShipmentRow>
        name="shipments"
        links={[client, carrier, CONTRACT, ...CREW]}
        actions={[swapCrew, stepFor]}
        tabs={({ id: shipmentId, orderId }) => [
          related(offers, { shipmentId }),
          related(orderOffers, { orderId }),
          related(invoices, { shipmentId }),
        ]}
      />
    </>
  );
}

export function AdminContractPage(): ReactNode {
  const { id } = useParams();
  return (
    <>
      <ContractPage key={id} />
      <Connections<Schemas['ContractRow']>
        name="contracts"
        links={[client, carrier]}
        tabs={({ id: contractId }) => [related(shipments, { contractId })]}
      />
    </>
  );
}

export function AdminTenderPage(): ReactNode {
  const { id } = useParams();
  return (
    <>
      <TenderPage key={id} />
      <Connections<Schemas['TenderRow']> name="tenders" links={[client]} />
    </>
  );
}

export function AdminBillPage(): ReactNode {
  return (
    <>
      <BillPage />
      <Connections name="bills" links={[billedAccount]} />
    </>
  );
}
