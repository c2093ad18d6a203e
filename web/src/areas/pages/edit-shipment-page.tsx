import { Alert } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { isolate } from '@domain/core/language';
import { ShipmentForm } from '../../features/freight/shipments/form/shipment-form';
import {
  bodyOf,
  contactsIn,
  editedStopsIn,
  valuesOf,
} from '../../features/freight/shipments/form/shipment-values';
import { useUpdateShipment } from '../../features/freight/shipments/shipment-commands';
import { useShipment } from '../../features/freight/shipments/shipment-queries';
import { may } from '../../features/freight/shipments/shipment-state';
import { hasStatus } from '../../shared/api/api-error';
import type { Shipment } from '../../shared/api/types';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { PageHeader } from '../../shared/ui/heading';
import { QueryView } from '../../shared/ui/query-view';
import { MissingRecord } from './missing-record';

function EditShipment({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const navigate = useNavigate();
  const update = useUpdateShipment(shipment);
  // Saving must not undo, unseen, an edit made since the form was filled. The refusal says so, and the next try stands.
  const [filledFrom] = useState(shipment.version);
  const expectedVersion = hasStatus(update.error, 409) ? shipment.version : filledFrom;
  const resetOffers = may(shipment, 'reset_offers');
  const contactsOnly = !may(shipment, 'edit') && !resetOffers;
  const page = `/${area}/shipments/${shipment._id}`;
  if (!may(shipment, 'edit_contacts')) return <Navigate to={page} replace />;

  return (
    <>
      <PageHeader
        title={t(contactsOnly ? 'shipments.editContacts' : 'shipments.form.editTitle')}
        subtitle={
          shipment.order
            ? `${isolate(shipment.number)} · ${t('orders.editedAsOne')}`
            : isolate(shipment.number)
        }
      />
      <ShipmentForm
        initial={valuesOf(shipment)}
        contactsOnly={contactsOnly}
        submitLabel={t('common.save')}
        cancelTo={page}
        onSubmit={async (values) => {
          await update.mutateAsync({
            ...(contactsOnly
              ? contactsIn(values, shipment)
              : { ...bodyOf(values), stops: editedStopsIn(values, shipment), resetOffers }),
            expectedVersion,
          });
          await navigate(page, { replace: true });
        }}
      >
        {resetOffers && (
          <Alert severity="warning" role="note">
            {t('shipments.form.resetsOffers')}
          </Alert>
        )}
      </ShipmentForm>
    </>
  );
}

export default function EditShipmentPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <QueryView query={useShipment(id)} missing={<MissingRecord title="shipments.missing" list="shipments" />}>
      {(shipment) => <EditShipment key={id} shipment={shipment} />}
    </QueryView>
  );
}
