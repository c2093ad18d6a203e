import { Alert, Box, Button, Card, Stack, TextField, Typography } from '@mui/material';
import { type ReactNode, useId, useState } from 'react';
import { isolate } from '@domain/core/language';
import { COLUMNS } from '@domain/integrations/imports/columns';
import type { ColumnChoices } from '@domain/integrations/imports/imports';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import type { ReadFile } from './import-queries';

const GRID = { display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(240px, 1fr))' };
const ONE_LINE = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

interface ColumnMappingProps {
  preview: ReadFile;
  /** With only the columns that were changed. */
  onChoose: (choices: ColumnChoices) => void;
  /** Absent while the file cannot be read without a choice. */
  onCancel?: () => void;
}

/** Each of the file's columns, with what it is read as. */
export function ColumnMapping({ preview, onChoose, onCancel }: ColumnMappingProps): ReactNode {
  const { t, language } = useLocale();
  const titleId = useId();
  const { kind, columns, questions } = preview;
  const [choices, setChoices] = useState<ColumnChoices>({});
  const fieldOf = ({ letter, field = '' }: ReadFile['columns'][number]): string => choices[letter] ?? field;
  const unplaced = COLUMNS[kind].filter(({ field }) => !columns.some((column) => fieldOf(column) === field));
  const isAskedFor = (field: string): boolean =>
    questions.some((question) => question.option === 'columns' && question.field === field);
  const missing = unplaced.filter(({ field, isRequired }) => isRequired || isAskedFor(field));

  function choose(letter: string, field: string): void {
    const holder = columns.find((column) => field && fieldOf(column) === field);
    setChoices({ ...choices, ...(holder && { [holder.letter]: '' }), [letter]: field });
  }

  return (
    <Card role="group" aria-labelledby={titleId} sx={{ p: CARD_PADDING }}>
      <Typography id={titleId} variant="h2">
        {t('imports.mapping.title')}
      </Typography>
      {kind !== 'lanes' && kind !== 'bids' && (
        <Typography color="textSecondary" sx={{ mt: 0.5 }}>
          {t('imports.mapping.why')}
        </Typography>
      )}
      <Stack spacing={2} sx={{ mt: 2 }}>
        {missing.length > 0 && (
          <Alert severity="warning" role="status">
            {t('imports.mapping.missing', {
              headings: new Intl.ListFormat(language).format(missing.map(({ heading }) => heading[language])),
            })}
          </Alert>
        )}
        <Box sx={GRID}>
          {columns.map((column) => (
            <TextField
              key={column.letter}
              select
              label={t(column.heading ? 'imports.column' : 'imports.mapping.unheaded', {
                letter: column.letter,
                heading: isolate(column.heading),
              })}
              helperText={[
                column.isHidden && t('imports.mapping.hidden'),
                column.sample && isolate(column.sample),
              ]
                .filter(Boolean)
                .join(' · ')}
              value={fieldOf(column)}
              onChange={({ target }) => choose(column.letter, target.value)}
              slotProps={{ select: { native: true }, formHelperText: { sx: ONE_LINE } }}
              sx={{ minWidth: 0 }}
            >
              <option value="">{t('imports.mapping.unread')}</option>
              {COLUMNS[kind].map(({ field, heading, kind: cellKind }) => (
                <option key={field} value={field}>
                  {cellKind === 'weight' ? t('imports.mapping.weight') : heading[language]}
                </option>
              ))}
            </TextField>
          ))}
        </Box>
        <Stack direction="row" spacing={1.5}>
          <Button variant="contained" disabled={missing.length > 0} onClick={() => onChoose(choices)}>
            {t('imports.mapping.apply')}
          </Button>
          {onCancel && <Button onClick={onCancel}>{t('common.cancel')}</Button>}
        </Stack>
      </Stack>
    </Card>
  );
}
