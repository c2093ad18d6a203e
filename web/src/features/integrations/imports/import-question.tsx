import { Button, Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { readCellDate } from '@domain/integrations/imports/cell-dates';
import { readCellNumber } from '@domain/integrations/imports/cell-numbers';
import {
  DATE_ORDERS,
  type DateOrder,
  DECIMAL_MARKS,
  type DecimalMark,
  type Notation,
  WEIGHT_UNITS,
} from '@domain/integrations/imports/imports';
import { isolate } from '@domain/core/language';
import { formatDayOrInstant } from '../../../shared/format/dates';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { COLORS } from '../../../shared/theme/colors';
import { CARD_PADDING } from '../../../shared/theme/styles';
import type { ReadSheet } from './import-queries';

interface ImportQuestionProps {
  question: ReadSheet['questions'][number] & { option: keyof Notation };
  columns: ReadSheet['columns'];
  /** If it has been answered already. */
  decimalMark?: DecimalMark;
  onAnswer: (answer: Notation) => void;
}

/** Shows one cell of the file read in both ways, for its sender to choose between. */
export function ImportQuestion({ question, columns, decimalMark, onAnswer }: ImportQuestionProps): ReactNode {
  const { t, language } = useLocale();
  const titleId = useId();
  const { option, line, field, value } = question;
  const asDate = (order: DateOrder): string => {
    const date = readCellDate(value, order);
    return date.ok ? formatDayOrInstant(date.value, language) : value;
  };
  const asNumber = (mark: DecimalMark | undefined): string => {
    const figure = readCellNumber(value, mark);
    const number = figure.ok ? Number(figure.value) : NaN;
    return Number.isNaN(number) ? value : formatNumber(number);
  };
  const choices = {
    dateOrder: DATE_ORDERS.map((name) => ({ name, meaning: asDate(name) })),
    decimalMark: DECIMAL_MARKS.map((name) => ({ name, meaning: asNumber(name) })),
    weightUnit: WEIGHT_UNITS.toReversed().map((name) => ({
      name,
      meaning: t(`imports.weight.${name}`, { weight: asNumber(decimalMark) }),
    })),
  }[option];
  const heading = columns.find((column) => column.field === field)?.heading ?? field;

  return (
    <Card role="group" aria-labelledby={titleId} sx={{ p: CARD_PADDING, bgcolor: COLORS.amberWash }}>
      <Typography id={titleId} variant="h2">
        {t(`imports.question.${option}`, { value: isolate(value) })}
      </Typography>
      <Typography color="textSecondary" sx={{ mt: 0.5, mb: 2 }}>
        {t('imports.question.why', { line, heading: isolate(heading) })}
      </Typography>
      <Stack direction={{ xs: 'column', sm: 'row' }} spacing={1.5}>
        {choices.map(({ name, meaning }) => (
          <Button
            key={name}
            variant="outlined"
            onClick={() => onAnswer({ [option]: name })}
            sx={{ flex: 1, flexDirection: 'column', py: 1.5, bgcolor: 'background.paper' }}
          >
            <Typography component="span" variant="h2">
              {meaning}
            </Typography>{' '}
            <Typography component="span" variant="body2" color="textSecondary">
              {t(`imports.question.${name}`)}
            </Typography>
          </Button>
        ))}
      </Stack>
    </Card>
  );
}
