import { Alert, AlertTitle, Button, Stack } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { CARGO_UNITS } from '@domain/core/catalogues/cargo';
import { isolate } from '@domain/core/language';
import { ENDS } from '@domain/freight/shipments';
import { endsOf } from '@domain/freight/stops';
import type { Shipment, ShipmentStop } from '../../../shared/api/types';
import { usePlaceName, usePlaces } from '../../../shared/catalogues/known-places';
import { nameIn, truckTypeName } from '../../../shared/catalogues/names';
import { formatWindow } from '../../../shared/format/dates';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Hint } from '../../../shared/ui/heading';
import { moneyInWords } from '../../../shared/ui/money';
import { describeWaiting } from '../../core/offers/waiting-terms';

type Term = [label: string, value: string | undefined];

function useTermsInWords(load: Shipment): Term[] {
  const { t, language } = useLocale();
  const post = usePlaceName(load.borderPost);
  const places = { pickUp: usePlaceName(load.pickUpPlace), dropOff: usePlaceName(load.dropOffPlace) };
  const known = usePlaces(load.stops.map(({ place }) => place));
  const describe = (stop: ShipmentStop): string => {
    const place = known.get(stop.place);
    return [
      place && nameIn(language, place),
      stop.address,
      formatWindow(stop, language),
      stop.cargo,
      stop.quantity,
    ]
      .filter(Boolean)
      .join(', ');
  };
  return [
    ...ENDS.flatMap((stop): Term[] => [
      [t(`shipments.field.${stop}Place`), places[stop]],
      [t(`shipments.field.${stop}Address`), load[`${stop}Address`]],
      [
        t(`shipmentOffers.changed.pin.${stop}`),
        load[`${stop}Lat`]?.toString().concat(`, ${load[`${stop}Lon`] ?? ''}`),
      ],
      [t(`shipments.field.${stop}Date`), formatWindow(endsOf(load.stops)[stop], language)],
    ]),
    [t('stops.between'), load.stops.slice(1, -1).map(describe).join(' · ') || undefined],
    [t('stops.title'), formatNumber(load.stopCount)],
    [t('container.size'), load.containerSize && t(`container.sizes.${load.containerSize}`)],
    [t('border.post'), post],
    [t('shipments.field.type'), truckTypeName(load.truckType, language)],
    [t('shipments.field.cargoDescription'), load.cargoDescription],
    [
      t('shipments.field.quantity'),
      `${formatNumber(load.quantity)} × ${nameIn(language, CARGO_UNITS[load.cargoUnit])}`,
    ],
    [t('shipments.field.weightKg'), t('shipments.kilograms', { weight: formatNumber(load.weightKg) })],
    [t('shipments.field.distanceKm'), `${formatNumber(load.distanceKm)} ${t('common.km')}`],
    [t('shipments.field.incoterm'), load.incoterm],
    [t('waiting.title'), describeWaiting(load, language)],
    [t('shipments.field.otherRequirements'), load.otherRequirements],
    [t('shipments.field.bookNowPrice'), load.bookNowPrice ? moneyInWords(t, load.bookNowPrice) : undefined],
  ];
}

interface ChangedTermsProps {
  shown: Shipment;
  current: Shipment;
  onRead: () => void;
}

/** What the client changed while a carrier was writing its offer. */
export function ChangedTerms({ shown, current, onRead }: ChangedTermsProps): ReactNode {
  const { t } = useLocale();
  const before = new Map(useTermsInWords(shown));
  const changed = useTermsInWords(current).filter(([label, value]) => value !== before.get(label));
  const none = t('common.lane.unstated');
  const alert = useRef<HTMLDivElement>(null);
  // The form may be scrolled to its end, and the button that had the focus is disabled.
  useEffect(() => alert.current?.focus(), []);
  return (
    <Alert
      ref={alert}
      tabIndex={-1}
      severity="warning"
      sx={{ outline: 0 }}
      slotProps={{ message: { sx: { flex: 1 } } }}
    >
      <AlertTitle>{t('shipmentOffers.changed.title')}</AlertTitle>
      <Stack spacing={1.5} sx={{ overflowWrap: 'anywhere' }}>
        <Facts dense minWidth={180}>
          {changed.map(([label, value]) => (
            <Fact key={label} label={label}>
              <bdi>{value ?? none}</bdi>
              <Hint>{t('shipmentOffers.changed.was', { value: isolate(before.get(label) ?? none) })}</Hint>
            </Fact>
          ))}
        </Facts>
        <Button variant="outlined" color="inherit" onClick={onRead} sx={{ alignSelf: 'start' }}>
          {t('shipmentOffers.changed.goOn')}
        </Button>
      </Stack>
    </Alert>
  );
}
