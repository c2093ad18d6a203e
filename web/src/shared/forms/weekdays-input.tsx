import { Box, FormControl, FormHelperText, FormLabel, ToggleButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { weekdayName, WEEKDAYS } from '../format/weekdays';
import { useLocale } from '../i18n/locale';

const DAY_BUTTON = {
  minHeight: 44,
  px: 0,
  color: 'text.primary',
  '&.Mui-selected, &.Mui-selected:hover': { bgcolor: 'primary.main', color: 'primary.contrastText' },
};

/** For the field `weekdays` of the form that it is in. */
export function WeekdaysInput({ label }: { label: string }): ReactNode {
  const { t, language } = useLocale();
  const {
    field: { value: days, onChange, ref: focusRef },
    fieldState: { invalid },
  } = useController<{ weekdays: number[] }, 'weekdays'>({ name: 'weekdays', rules: { required: true } });
  const toggle = (weekday: number): void =>
    onChange(WEEKDAYS.filter((day) => days.includes(day) !== (day === weekday)));
  return (
    <FormControl component="fieldset" error={invalid}>
      <FormLabel
        component="legend"
        sx={{ mb: 0.75, typography: 'body2', fontWeight: 500, color: 'text.primary' }}
      >
        {label}
      </FormLabel>
      <Box
        sx={{
          display: 'grid',
          gap: 0.75,
          gridTemplateColumns: { xs: 'repeat(4, 1fr)', sm: 'repeat(7, 1fr)' },
        }}
      >
        {WEEKDAYS.map((weekday) => (
          <ToggleButton
            key={weekday}
            ref={weekday === 0 ? focusRef : undefined}
            value={weekday}
            selected={days.includes(weekday)}
            onChange={() => toggle(weekday)}
            sx={DAY_BUTTON}
          >
            {weekdayName(weekday, language)}
          </ToggleButton>
        ))}
      </Box>
      {invalid && <FormHelperText role="alert">{t('common.needsWeekday')}</FormHelperText>}
    </FormControl>
  );
}
