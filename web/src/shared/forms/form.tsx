import { Button, LinearProgress, Stack } from '@mui/material';
import { type PropsWithChildren, type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import {
  type FieldErrors,
  type FieldValues,
  FormProvider,
  type Path,
  type UseFormReturn,
  useFormState,
} from 'react-hook-form';
import { Link } from 'react-router';
import type { ErrorKey } from '@domain/errors';
import { ApiError, hasStatus } from '../api/api-error';
import { uploadProgressStore } from '../api/multipart';
import { useLocale } from '../i18n/locale';
import { useStore } from '../state/store';
import { CARD_PADDING } from '../theme/styles';
import { DraftNotice } from './draft-notice';
import { type DraftName, useDraft } from './use-draft';

export interface FormProps<Values extends FieldValues> extends Pick<DraftName, 'about'> {
  form: UseFormReturn<Values>;
  submitLabel: string;
  canSubmit?: boolean;
  isDestructive?: boolean;
  /** A conflict that the form explains by itself, and which therefore does not outdate it. */
  explains?: ErrorKey;
  onSubmit: (values: Values) => unknown;
  onInvalid?: (errors: FieldErrors<Values>) => void;
}

interface OwnProps extends Pick<DraftName, 'title'> {
  /** A page to go to, or a way to close. Either throws away what was typed. */
  cancel?: string | (() => void);
  /** For a form that stays on its page to save the next change. Any other is spent once it has succeeded. */
  savesAgain?: boolean;
  /** Stands before the submit button, which otherwise fills the width. */
  secondaryAction?: ReactNode;
  /** The record changed or went away while the form was open. */
  onOutdated?: () => void;
}

/** Puts the server's objections at their fields, and says whether any of them has a field here. */
function showAtFields<Values extends FieldValues>(form: UseFormReturn<Values>, error: ApiError): boolean {
  const known = error.fields.filter(([name]) => name in form.getValues());
  known.forEach(([name, problem], index) => {
    form.setError(name as Path<Values>, { message: problem }, { shouldFocus: index === 0 });
  });
  return known.length > 0;
}

/** Fields that scroll above a fixed submit button. It is sent once, and keeps what was typed until then. */
export function Form<Values extends FieldValues>(
  props: PropsWithChildren<FormProps<Values> & OwnProps>,
): ReactNode {
  const { form, submitLabel, canSubmit = true, isDestructive, cancel, secondaryAction, children } = props;
  const { t } = useLocale();
  const { isSubmitting } = useFormState({ control: form.control });
  const uploadedPercent = useStore(uploadProgressStore);
  // A second click can arrive before React has disabled the button.
  const isBusy = useRef(false);
  // The form can outlive its success, for as long as the next page takes to load.
  const [isSpent, setIsSpent] = useState(false);
  const draft = useDraft(form, props);

  async function send(values: Values): Promise<void> {
    draft.drop();
    try {
      await props.onSubmit(values);
    } catch (error) {
      draft.resume();
      throw error;
    }
    if (props.savesAgain) draft.resume();
    else setIsSpent(true);
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (isBusy.current || isSpent) return;
    isBusy.current = true;
    try {
      await form.handleSubmit(send, props.onInvalid)(event);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isExplained = showAtFields(form, error) || error.message === props.explains;
      if (!isExplained && hasStatus(error, 404, 409)) props.onOutdated?.();
    } finally {
      isBusy.current = false;
    }
  }

  return (
    <Stack component="form" noValidate onSubmit={(event) => void submit(event)} sx={{ minHeight: 0 }}>
      <Stack
        spacing={2}
        sx={{ overflowY: 'auto', px: CARD_PADDING, pt: 1, pb: 2.5, '& > *': { flexShrink: 0 } }}
      >
        <DraftNotice draft={draft} />
        <FormProvider {...form}>{children}</FormProvider>
      </Stack>
      {uploadedPercent !== undefined && (
        <LinearProgress
          variant="determinate"
          color="secondary"
          value={uploadedPercent}
          aria-label={t('common.file.uploading')}
          sx={{ flexShrink: 0 }}
        />
      )}
      <Stack
        direction="row"
        spacing={1}
        sx={{ justifyContent: 'flex-end', px: CARD_PADDING, py: 2, borderTop: 1, borderColor: 'divider' }}
      >
        {secondaryAction}
        {cancel && (
          <Button
            {...(typeof cancel === 'string' && { component: Link, to: cancel })}
            onClick={() => {
              draft.drop();
              if (typeof cancel !== 'string') cancel();
            }}
          >
            {t(isDestructive ? 'common.goBack' : 'common.cancel')}
          </Button>
        )}
        <Button
          type="submit"
          variant="contained"
          color={isDestructive ? 'error' : 'primary'}
          fullWidth={!secondaryAction && !cancel}
          disabled={!canSubmit}
          loading={isSubmitting || (isSpent && canSubmit)}
        >
          {submitLabel}
        </Button>
      </Stack>
    </Stack>
  );
}
