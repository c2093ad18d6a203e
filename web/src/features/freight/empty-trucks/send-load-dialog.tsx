import { Alert, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { isolate } from '@domain/core/language';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { nameIn } from '../../../shared/catalogues/names';
import { formatDate } from '../../../shared/format/dates';
import { formatNumber, formatRials } from '../../../shared/format/numbers';
import { Form } from '../../../shared/forms/form';
import { RadioInput } from '../../../shared/forms/radio-input';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { Hint } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { openTrucksOf } from '../shipment-offers/order-offers';
import { type EmptyTruck, type FittingLoad, useFittingLoads, useSendLoad } from './empty-truck-calls';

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

function LoadChoice({ advert, loads, onClose }: SendProps & { loads: FittingLoad[] }): ReactNode {
  const { t, language } = useLocale();
  const send = useSendLoad(advert);
  // Sending widens a load's audience, so among several none is chosen for the client.
  const form = useForm({ defaultValues: { shipmentId: loads.length === 1 ? (loads[0]?._id ?? '') : '' } });
  const chosenId = useWatch({ control: form.control, name: 'shipmentId' });
  const chosen = loads.find(({ _id }) => _id === chosenId);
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
        facts: [
          t('loadBoard.kmAway', { km: formatNumber(load.kmToPickUp ?? 0) }),
          load.number,
          load.reference,
          formatDate(load.pickUpDate, language),
          load.cargoDescription,
        ]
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
      canSubmit={chosen !== undefined}
      cancel={onClose}
      onOutdated={onClose}
      onSubmit={({ shipmentId }) => send.mutateAsync(shipmentId).then(onClose)}
    >
      <Hint>{t('emptyTrucks.sendConsequence', { name: isolate(advert.carrierName) })}</Hint>
      {chosen?.bookNowPrice !== undefined && (
        <Alert severity="warning" sx={{ position: 'sticky', top: 0, zIndex: 1 }}>
          {t('emptyTrucks.mayBookNow', {
            price: formatRials(chosen.bookNowPrice),
            count: openTrucksOf(chosen),
          })}
        </Alert>
      )}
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
  const isUnsent = ({ orderId }: FittingLoad): boolean =>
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
