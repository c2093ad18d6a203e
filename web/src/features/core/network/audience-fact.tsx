import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import { formatDateTime } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { Fact } from '../../../shared/ui/facts';
import { Hint } from '../../../shared/ui/heading';
import type { Addressed } from './audience-values';

/** Its client reads who was chosen. A carrier reads only that it is not on the market. */
export function AudienceFact({ record, onChange }: { record: Addressed; onChange?: () => void }): ReactNode {
  const { t, language } = useLocale();
  const { audience, audienceCarriers = [], opensToMarketAt, isPrivate } = record;
  if (!isPrivate && !onChange) return null;
  const names = new Intl.ListFormat(language).format(
    audienceCarriers.map((carrier) => isolate(fullNameOf(carrier) ?? '')),
  );
  return (
    <Fact label={t('network.audience.label')} wide>
      {Array.isArray(audience) ? names : t(`network.audience.${audience ?? 'private'}`)}{' '}
      {onChange && (
        <Button size="small" onClick={onChange} sx={{ my: -1 }}>
          {t('network.audience.change')}
        </Button>
      )}
      {opensToMarketAt && (
        <Hint>{t('network.audience.opensAt', { time: formatDateTime(opensToMarketAt, language) })}</Hint>
      )}
    </Fact>
  );
}
