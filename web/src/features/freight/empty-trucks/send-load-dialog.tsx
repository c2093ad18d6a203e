import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { isolate } from '@domain/core/language';
import type { Shipment } from '../../../shared/api/types';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { nameIn } from '../../../shared/catalogues/names';
import { formatDate } from '../../../shared/format/dates';
import { Form } from '../../../shared/forms/form';
import { RadioInput } from '../../../shared/forms/radio-input';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { Hint } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { type EmptyTruck, useFittingLoads, useSendLoad } from './empty-truck-calls';

interface SendProps {
  advert: EmptyTruck;
  onClose: () => void;
}

function PostNewButton({
  advert,
  isOnlyWay = false,
}: {
  advert: EmptyTruck;
  isOnlyWay?: boolean;
}): ReactNode {
  const { t } = useLocale();
  return (
    <Button
      component={Link}
      to={`/client/shipments/add?truck=${advert._id}`}
      variant={isOnlyWay ? 'contained' : 'text'}
      sx={{ alignSelf: 'start' }}
    >
      {t('emptyTrucks.postNew')}
    </Button>
  );
}

function LoadChoice({ advert, loads, onClose }: SendProps & { loads: Shipment[] }): ReactNode {
  const { t, language } = useLocale();
  const send = useSendLoad(advert);
  const form = useForm({ defaultValues: { shipmentId: loads[0]?._id ?? '' } });
  const places = usePlaces(loads.flatMap((load) => [load.pickUpPlace, load.destinationPlace]));
  const nameOf = (code: string): string => {
    const place = places.get(code);
    return place ? nameIn(language, place) : '…';
  };
  const words = new Map(
    loads.map((load) => [
      load._id,
      {
        lane: t('laneAlerts.lane', { from: nameOf(load.pickUpPlace), to: nameOf(load.destinationPlace) }),
        facts: [load.number, load.reference, formatDate(load.pickUpDate, language), load.cargoDescription]
          .flatMap((fact) => (fact ? isolate(fact) : []))
          .join(' · '),
      },
    ]),
  );
  return (
    <Form
      form={form}
      title={t('emptyTrucks.send')}
      about={advert._id}
      submitLabel={t('emptyTrucks.sendThis')}
      cancel={onClose}
      onOutdated={onClose}
      onSubmit={({ shipmentId }) => send.mutateAsync(shipmentId).then(onClose)}
    >
      <Hint>{t('emptyTrucks.sendConsequence', { name: isolate(advert.carrierName) })}</Hint>
      <PostNewButton advert={advert} />
      <RadioInput
        control={form.control}
        name="shipmentId"
        label={t('emptyTrucks.field.load')}
        choices={[...words.keys()]}
        labelOf={(id) => words.get(id)?.lane ?? ''}
        meaningOf={(id) => words.get(id)?.facts ?? ''}
      />
    </Form>
  );
}

export function SendLoadDialog({ advert, onClose }: SendProps): ReactNode {
  const { t } = useLocale();
  const isUnsent = ({ orderId }: Shipment): boolean =>
    advert.sentLoads.every((sent) => sent.orderId !== orderId);
  return (
    <AppDialog title={t('emptyTrucks.send')} width="sm" onClose={onClose}>
      <QueryView query={useFittingLoads(advert)}>
        {(loads) =>
          loads.some(isUnsent) ? (
            <LoadChoice advert={advert} loads={loads.filter(isUnsent)} onClose={onClose} />
          ) : (
            <Stack spacing={2} sx={{ px: CARD_PADDING, pb: 3 }}>
              <Hint>{t('emptyTrucks.noFittingLoad')}</Hint>
              <PostNewButton advert={advert} isOnlyWay />
            </Stack>
          )
        }
      </QueryView>
    </AppDialog>
  );
}
