import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import type { TripWarning } from '@domain/freight/shipments';
import type { Schemas, Shipment } from '../../../shared/api/types';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { useLocale } from '../../../shared/i18n/locale';
import { describeBan } from './ban-words';

type Warning = Schemas['WarningView'];

function useWordsFor(
  { code, stopIndex = 0, ban, shipmentNumber = '', km = 0, minutesShort = 0 }: Warning,
  { stops, number }: Shipment,
): string {
  const { t } = useLocale();
  const place = usePlaceName(stops[stopIndex]?.place);
  if (ban) return `${place ?? ''}: ${describeBan(t, ban)}`;
  return t(`stops.warning.${code}`, {
    number: isolate(number),
    other: isolate(shipmentNumber),
    km,
    minutes: minutesShort,
  });
}

function WarningLine({ warning, shipment }: { warning: Warning; shipment: Shipment }): ReactNode {
  return (
    <Alert severity="warning" role="note">
      {useWordsFor(warning, shipment)}
    </Alert>
  );
}

export function TripWarnings({ shipment, only }: { shipment: Shipment; only?: TripWarning }): ReactNode {
  return shipment.warnings
    .filter(({ code }) => !only || code === only)
    .map((warning) => (
      <WarningLine key={[warning.code, warning.stopIndex].join()} warning={warning} shipment={shipment} />
    ));
}
