import type { ReactNode } from 'react';
import {
  type Control,
  type FieldPath,
  type FieldPathByValue,
  type FieldValues,
  type RefCallBack,
  useController,
} from 'react-hook-form';
import { isErrorKey } from '@domain/error-status';
import type { ErrorKey } from '@domain/errors';
import { useLocale } from '../i18n/locale';
import type { Check } from './checks';

export interface FieldProps<Values extends FieldValues, Value = string> {
  control: Control<Values>;
  name: FieldPathByValue<Values, Value>;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  /** What to say when a required field is left empty. */
  whenEmpty?: ErrorKey;
  /** Why an input that holds no value is not really empty, if it is not. */
  checkEmpty?: () => ErrorKey | undefined;
  check?: Check<NonNullable<Value>>;
  /** Another field, whose check reads this one. */
  rechecks?: FieldPath<Values>;
  /** For what else follows from a change that the person makes. */
  onChanged?: (value: Value) => void;
}

export interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** Ready to spread on a MUI text field. */
  frame: { name: string; label: string; error: boolean; helperText?: ReactNode; inputRef: RefCallBack };
}

/** Binds an input to its form, and words its problem, whether the form or the server found it. */
export function useField<Values extends FieldValues, Value>(props: FieldProps<Values, Value>): Field<Value> {
  const { control, name, label, hint, optional = false, whenEmpty = 'required', check } = props;
  const { t } = useLocale();
  const validate = (value: Value): ErrorKey | undefined => {
    if (!value || (typeof value === 'string' && !value.trim()))
      return props.checkEmpty?.() ?? (optional ? undefined : whenEmpty);
    return check?.(value);
  };
  const { field, fieldState } = useController({ control, name, rules: { validate, deps: props.rechecks } });
  const problem = fieldState.error?.message;

  return {
    value: field.value,
    onChange(value) {
      field.onChange(value);
      props.onChanged?.(value);
    },
    frame: {
      name,
      label,
      error: fieldState.invalid,
      helperText: isErrorKey(problem) ? t(`errors.${problem}`) : hint,
      inputRef: field.ref,
    },
  };
}
