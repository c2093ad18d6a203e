import { TextField } from '@mui/material';
import type { ReactNode } from 'react';

interface ChoiceBoxProps<Choice> {
  label: string;
  value: Choice;
  choices: readonly Choice[];
  labelOf: (choice: Choice) => string;
  onChoose: (choice: Choice) => void;
}

/** A choice that takes effect at once, outside any form. */
export function ChoiceBox<Choice extends string>({
  label,
  value,
  choices,
  labelOf,
  onChoose,
}: ChoiceBoxProps<Choice>): ReactNode {
  return (
    <TextField
      select
      label={label}
      value={value}
      onChange={({ target }) => onChoose(target.value as Choice)}
      slotProps={{ select: { native: true } }}
      sx={{ flex: '1 1 140px', maxWidth: 260 }}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {labelOf(choice)}
        </option>
      ))}
    </TextField>
  );
}
