import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { INCIDENT_NAMES } from '@domain/freight/incidents';
import { endsOf } from '@domain/freight/stops';
import { isHeardLate } from '@domain/freight/waiting';
import type { Shipment } from '../../../../shared/api/types';
import { Photos } from '../../../../shared/files/photos';
import { formatDateTime, formatLocal } from '../../../../shared/format/dates';
import { useLocale } from '../../../../shared/i18n/locale';
import { DividedList } from '../../../../shared/ui/divided-list';
import { Hint, Section } from '../../../../shared/ui/heading';
import { StatusBadge } from '../../../../shared/ui/status-badge';
import { Typed } from '../../../../shared/ui/typed';

/** What has gone wrong on the road, the latest first. */
export function Incidents({ shipment }: { shipment: Shipment }): ReactNode {
  const { t, language } = useLocale();
  const { incidents, stops } = shipment;
  if (!incidents) return null;
  return (
    <Section title={t('incidents.title')}>
      <DividedList>
        {incidents
          .toReversed()
          .map(({ kind, remark, photos, newEstimate, isByDriver, happenedAt, recordedAt }, index) => (
            <Stack key={index} component="li" spacing={0.75} sx={{ p: 2, alignItems: 'start' }}>
              <StatusBadge
                tone={kind === 'delay' ? 'warning' : 'error'}
                label={INCIDENT_NAMES[kind][language]}
              />
              {newEstimate && (
                <Typography sx={{ fontWeight: 600 }}>
                  {t('incidents.estimate', {
                    time: formatLocal(newEstimate, language, endsOf(stops).dropOff.country),
                  })}
                </Typography>
              )}
              <Typed text={remark} />
              <Photos paths={photos} />
              <Hint>
                {t(isByDriver ? 'incidents.byDriver' : 'incidents.byDispatcher')} ·{' '}
                {formatDateTime(happenedAt, language)}
                {isHeardLate(new Date(happenedAt), new Date(recordedAt)) &&
                  ` · ${t('incidents.heard', { time: formatDateTime(recordedAt, language) })}`}
              </Hint>
            </Stack>
          ))}
      </DividedList>
    </Section>
  );
}
