import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import type { ShipmentStop } from '../../../../shared/api/types';
import { Photos } from '../../../../shared/files/photos';
import { useLocale } from '../../../../shared/i18n/locale';
import { Typed } from '../../../../shared/ui/typed';

export function hasException({ shortQuantity, damagedQuantity }: ShipmentStop): boolean {
  return Boolean(shortQuantity) || Boolean(damagedQuantity);
}

/** What the proof of a stop says beyond that the goods arrived. */
export function HandoverException({ stop }: { stop: ShipmentStop }): ReactNode {
  const { t } = useLocale();
  const { shortQuantity, damagedQuantity, remark, photos, outcome } = stop;
  const counts = [
    shortQuantity && t('incidents.short', { count: shortQuantity }),
    damagedQuantity && t('incidents.damaged', { count: damagedQuantity }),
  ].filter(Boolean);
  const usual = hasException(stop) ? 'warning' : 'info';
  return (
    <>
      {(counts.length > 0 || remark) && (
        <Alert severity={outcome === 'failed' ? 'error' : usual} role="note" icon={false}>
          {counts.length > 0 && <AlertTitle>{counts.join(' · ')}</AlertTitle>}
          <Typed variant="body2" text={remark} />
        </Alert>
      )}
      <Photos paths={photos} />
    </>
  );
}
