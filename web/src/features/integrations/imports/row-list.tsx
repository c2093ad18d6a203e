import { Box, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import { useLocale } from '../../../shared/i18n/locale';
import { TONES } from '../../../shared/theme/colors';
import { PLAIN_LIST } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';
import { CellAdvice } from './cell-advice';
import { headingOf } from './column-names';
import type { ImportRow, ReadSheet } from './import-queries';
import { RowSummary } from './row-summary';

type Source = Pick<ReadSheet, 'kind' | 'columns'>;

const FINDING = { mt: 0.75, px: 1.25, py: 0.75, borderRadius: 1, typography: 'body2' };

function Findings({ source: { kind, columns }, row }: { source: Source; row: ImportRow }): ReactNode {
  const { t, language } = useLocale();
  const placeOf = (field: string): number => columns.findIndex((column) => column.field === field);
  const problems = Object.entries(row.errors).map(([field, problem]) => ({
    field,
    tone: TONES.error,
    advice: (
      <CellAdvice kind={kind} field={field} problem={problem} value={row.values[field]?.toString() ?? ''} />
    ),
  }));
  const warnings = Object.entries(row.warnings ?? {})
    .filter(([field]) => !(field in row.errors))
    .map(([field, warning]) => ({
      // A pin without columns of its own is shown at its stop's place.
      field: placeOf(field) < 0 ? field.replace(/Lat$/, 'Place') : field,
      tone: TONES.warning,
      advice: t(`imports.warning.${warning}`),
    }));
  const leftToRight = [...problems, ...warnings].sort(
    (one, other) => placeOf(one.field) - placeOf(other.field),
  );
  return leftToRight.map(({ field, tone, advice }) => {
    const column = columns[placeOf(field)];
    const where = column
      ? t('imports.column', { letter: column.letter, heading: isolate(column.heading) })
      : field in row.errors && headingOf(kind, field, language);
    // A value that was read stands in the summary already.
    const value = field in row.errors ? row.values[field]?.toString() : undefined;
    return (
      <Box key={field + tone.color} sx={{ ...FINDING, ...tone }}>
        {where && (
          <Box sx={{ fontWeight: 600 }}>
            {where}
            {value !== undefined && `: ${t('imports.quoted', { value: isolate(value) })}`}
          </Box>
        )}
        {advice}
      </Box>
    );
  });
}

export function RowList({ source, rows }: { source: Source; rows: ImportRow[] }): ReactNode {
  const { t } = useLocale();
  return (
    <Card component="ul" aria-label={t('imports.rows')} sx={PLAIN_LIST}>
      {rows.map((row) => (
        <Stack
          key={row.line}
          component="li"
          direction={{ xs: 'column', sm: 'row' }}
          sx={{ px: 2, py: 1.5, '& + &': { borderTop: 1, borderColor: 'divider' } }}
        >
          <Hint sx={{ flexShrink: 0, width: 96, pt: 0.25, fontWeight: 500 }}>
            {t('imports.line', { line: row.line })}
          </Hint>
          <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <RowSummary kind={source.kind} row={row} />
            <Findings source={source} row={row} />
          </Box>
        </Stack>
      ))}
    </Card>
  );
}
