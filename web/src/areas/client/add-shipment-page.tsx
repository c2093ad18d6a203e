import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { addDays, type Day, muscatDayOf } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import {
  type EmptyTruck,
  useEmptyTruck,
  useSendLoad,
} from '../../features/freight/empty-trucks/empty-truck-calls';
import { ShipmentForm } from '../../features/freight/shipments/form/shipment-form';
import {
  bodyOf,
  copiedValues,
  newValues,
  type ShipmentValues,
} from '../../features/freight/shipments/form/shipment-values';
import { usePostShipment } from '../../features/freight/shipments/shipment-commands';
import { useShipment } from '../../features/freight/shipments/shipment-queries';
import { useLocale } from '../../shared/i18n/locale';
import { PageHeader } from '../../shared/ui/heading';
import { QueryView } from '../../shared/ui/query-view';
import { MissingRecord } from '../pages/missing-record';

interface NewShipmentProps {
  subtitle: string;
  valuesOn: (today: Day) => ShipmentValues;
  /** What else is done with the load, before its page opens. */
  onPosted?: (id: string) => Promise<unknown>;
}

function NewShipment({ subtitle, valuesOn, onPosted }: NewShipmentProps): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const post = usePostShipment();
  const [initial] = useState(() => valuesOn(muscatDayOf(new Date())));
  return (
    <>
      <PageHeader title={t('shipments.post')} subtitle={subtitle} />
      <ShipmentForm
        initial={initial}
        submitLabel={t('shipments.form.publish')}
        cancelTo="/client/shipments"
        onSubmit={async (values) => {
          const { data } = await post.mutateAsync(bodyOf(values));
          await onPosted?.(data._id);
          await navigate(`/client/shipments/${data._id}`, { replace: true });
        }}
      />
    </>
  );
}

function CopiedShipment({ id }: { id: string }): ReactNode {
  const { t } = useLocale();
  return (
    <QueryView query={useShipment(id)} missing={<MissingRecord title="shipments.missing" list="shipments" />}>
      {(original) => (
        <NewShipment
          subtitle={t(original.callOff ? 'callOffs.copied' : 'shipments.form.copied', {
            number: isolate(original.number),
          })}
          valuesOn={(today) => newValues(today, original)}
        />
      )}
    </QueryView>
  );
}

function valuesFor({ truckType, place, toward, firstDay }: EmptyTruck, today: Day): ShipmentValues {
  const load = { truckType, stops: [{ place }, { place: toward }] };
  const pickUpDay = firstDay > today ? firstDay : today;
  return { ...newValues(today), ...copiedValues(load, (index) => addDays(pickUpDay, index)) };
}

function ShipmentToSend({ advert }: { advert: EmptyTruck }): ReactNode {
  const { t } = useLocale();
  const send = useSendLoad(advert);
  return (
    <NewShipment
      subtitle={t('emptyTrucks.postingFor', { name: isolate(advert.carrierName) })}
      valuesOn={(today) => valuesFor(advert, today)}
      // A refusal has its toast. The load is posted either way, so the form must not be sent again.
      onPosted={(id) => send.mutateAsync(id).catch(() => undefined)}
    />
  );
}

function ShipmentForTruck({ id }: { id: string }): ReactNode {
  const { t } = useLocale();
  return (
    <QueryView
      query={useEmptyTruck(id)}
      missing={<NewShipment subtitle={t('emptyTrucks.gone')} valuesOn={newValues} />}
    >
      {(advert) => <ShipmentToSend advert={advert} />}
    </QueryView>
  );
}

export default function AddShipmentPage(): ReactNode {
  const { t } = useLocale();
  const [params] = useSearchParams();
  const [originalId, advertId] = [params.get('copy'), params.get('truck')];
  if (originalId) return <CopiedShipment key={originalId} id={originalId} />;
  if (advertId) return <ShipmentForTruck key={advertId} id={advertId} />;
  return <NewShipment subtitle={t('shipments.form.subtitle')} valuesOn={newValues} />;
}
