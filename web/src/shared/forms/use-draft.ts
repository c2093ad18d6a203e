import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type FieldValues, useFormState, type UseFormReturn } from 'react-hook-form';
import { draftPlace } from './drafts';

const SECRET_FIELD = /password|secret|token|code$/i;

export interface DraftName {
  /** Tells apart the dialogs of one page. */
  title?: string;
  /**
   * The record that the form is about. Without it, a draft belongs to the page and to the values that the form starts
   * with, which is not enough where a page has the same blank form for several records.
   */
  about?: string;
}

export interface Draft {
  isRestored: boolean;
  /** Nothing is kept of a form that is cancelled, on its way or sent. */
  drop: () => void;
  /** After a refusal, which may arrive when the form has gone. */
  resume: () => void;
  startAgain: () => void;
}

export function isSame(one: unknown, other: unknown): boolean {
  return one instanceof File ? one === other : JSON.stringify(one) === JSON.stringify(other);
}

/** Keeps the fields that were changed when a form goes away unsent, and fills them in when it comes back. */
export function useDraft<Values extends FieldValues>(
  typedForm: UseFormReturn<Values>,
  { title, about }: DraftName,
): Draft {
  // A draft knows its fields only by name.
  const { control, getValues, getFieldState, setValue, reset } = typedForm as UseFormReturn;
  const { defaultValues = {} } = useFormState({ control });
  const [place] = useState(() => draftPlace<FieldValues>(title, about ?? [location.pathname, defaultValues]));
  const [isRestored, setIsRestored] = useState(place.read() !== undefined);
  const isKept = useRef(true);

  function keep(): void {
    const changed = Object.entries(getValues()).filter(
      ([name, value]) => !SECRET_FIELD.test(name) && !isSame(value, defaultValues[name]),
    );
    // What an input fills in by itself, such as a carrier's only truck, does not make a draft.
    const isTyped = changed.some(([name]) => getFieldState(name).isDirty);
    place.write(isTyped ? Object.fromEntries(changed) : undefined);
  }

  const onLeaving = useEffectEvent(() => isKept.current && keep());
  useEffect(() => {
    for (const [name, value] of Object.entries(place.read() ?? {}))
      setValue(name, value, { shouldDirty: true, shouldTouch: true });
    return () => void onLeaving();
  }, [place, setValue]);

  return {
    isRestored,
    drop() {
      isKept.current = false;
      place.write(undefined);
      setIsRestored(false);
    },
    resume() {
      isKept.current = true;
      keep();
    },
    startAgain() {
      reset(undefined, { keepDirtyValues: false });
      setIsRestored(false);
    },
  };
}
