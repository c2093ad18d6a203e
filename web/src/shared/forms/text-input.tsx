import { InputAdornment, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { type FieldProps, useField } from './use-field';

/** Numbers are typed as text, because a number input refuses Arabic digits. */
const KINDS = {
  text: { dir: 'auto' },
  paragraphs: { dir: 'auto' },
  number: { dir: 'ltr', inputMode: 'decimal' },
  email: { dir: 'ltr', inputMode: 'email', autoCapitalize: 'none', spellCheck: false },
  url: { dir: 'ltr', inputMode: 'url', autoCapitalize: 'none', spellCheck: false },
  code: { dir: 'ltr', autoCapitalize: 'characters', spellCheck: false },
  digits: { dir: 'ltr', inputMode: 'numeric' },
  phone: { dir: 'ltr', type: 'tel' },
  time: { dir: 'ltr', type: 'time' },
  password: { dir: 'ltr', type: 'password' },
  visiblePassword: { dir: 'ltr', autoCapitalize: 'none', spellCheck: false },
} as const;

export interface TextInputProps<Values extends FieldValues> extends FieldProps<Values> {
  kind?: keyof typeof KINDS;
  autoComplete?: string;
  placeholder?: string;
  /** For the one field that a dialog is opened to fill in. */
  autoFocus?: boolean;
  /** A unit or a button at the end of the field. */
  suffix?: ReactNode;
}

export function TextInput<Values extends FieldValues>(props: TextInputProps<Values>): ReactNode {
  const { kind = 'text', autoComplete = 'off', suffix, optional } = props;
  const { value, onChange, frame } = useField<Values, string>(props);
  return (
    <TextField
      {...frame}
      {...(kind === 'paragraphs' && { multiline: true, minRows: 3 })}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      autoComplete={autoComplete}
      autoFocus={props.autoFocus}
      placeholder={props.placeholder}
      slotProps={{
        htmlInput: { ...KINDS[kind], 'aria-required': !optional },
        input: { endAdornment: suffix && <InputAdornment position="end">{suffix}</InputAdornment> },
      }}
    />
  );
}
