import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { RecordField, useRecordContext } from 'react-admin';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { useConsoleLocale } from '../i18n/console-locale';
import type { Field } from '../resources/resource';

const CARD = {
  display: 'grid',
  gap: 2,
  p: CARD_PADDING,
  '&& .RaRecordField-label': { typography: 'caption', mb: 0 },
  '.RaRecordField-value': { fontWeight: 500, overflowWrap: 'anywhere' },
};

/** The fields that have a value, in as many columns of `minWidth` pixels as fit. */
export function RecordFields<Record>({
  fields,
  minWidth = 200,
}: {
  fields: Field<Record>[];
  minWidth?: number;
}): ReactNode {
  const locale = useConsoleLocale();
  const row = useRecordContext() as Record;
  return (
    <Card sx={{ ...CARD, gridTemplateColumns: `repeat(auto-fill, minmax(min(${minWidth}px, 100%), 1fr))` }}>
      {fields.map(({ label, show }) => {
        const value = show(row, locale);
        return value ? (
          <RecordField key={label} label={locale.t(label)} TypographyProps={{ role: 'term' }}>
            <div role="definition">{value}</div>
          </RecordField>
        ) : null;
      })}
    </Card>
  );
}
