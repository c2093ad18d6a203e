import { FormControl, FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import type { FieldValues } from 'react-hook-form';
import { COLORS } from '../theme/colors';
import { type FieldProps, useField } from './use-field';

const OPTION = {
  alignItems: 'flex-start',
  m: 0,
  p: 0.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  '&:has(:checked)': { borderColor: 'primary.main', bgcolor: COLORS.tealWash },
};

interface RadioInputProps<Values extends FieldValues, Choice> extends FieldProps<Values> {
  choices: readonly Choice[];
  labelOf: (choice: Choice) => string;
  meaningOf: (choice: Choice) => string;
}

/** For a few choices that each need a sentence. One of them is always chosen. */
export function RadioInput<Values extends FieldValues, Choice extends string>(
  props: RadioInputProps<Values, Choice>,
): ReactNode {
  const labelId = useId();
  const { value, onChange, frame } = useField<Values, string>(props);
  const describe = (choice: Choice): ReactNode => (
    <Typography component="span" sx={{ display: 'block', py: 1, pr: 1, fontWeight: 600 }}>
      {props.labelOf(choice)}{' '}
      <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
        {props.meaningOf(choice)}
      </Typography>
    </Typography>
  );
  return (
    <FormControl>
      <Typography id={labelId} variant="body2" sx={{ mb: 0.75, fontWeight: 500 }}>
        {frame.label}
      </Typography>
      <RadioGroup
        name={frame.name}
        aria-labelledby={labelId}
        value={value}
        onChange={(_event, chosen) => onChange(chosen)}
        sx={{ gap: 1 }}
      >
        {props.choices.map((choice) => (
          <FormControlLabel
            key={choice}
            disableTypography
            value={choice}
            control={<Radio />}
            label={describe(choice)}
            sx={OPTION}
          />
        ))}
      </RadioGroup>
    </FormControl>
  );
}
