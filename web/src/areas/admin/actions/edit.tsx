import { Button, Stack, Typography } from '@mui/material';
import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from 'react';
import { EditBase, SaveButton, SimpleForm } from 'react-admin';
import { type FieldValues, useFormContext, useFormState } from 'react-hook-form';
import { ApiError, hasStatus } from '../../../shared/api/api-error';
import { queryClient } from '../../../shared/api/query-client';
import { DraftNotice } from '../../../shared/forms/draft-notice';
import { type DraftName, useDraft } from '../../../shared/forms/use-draft';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { toast } from '../../../shared/toast/toast';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { useConsoleLocale } from '../i18n/console-locale';
import type { Row } from '../resources/resource';
import type { Action } from './action';

interface Edit<Record> {
  name: 'edit' | 'postalAddress';
  width?: 'sm';
  appliesTo?: (row: Record) => boolean;
  defaults: (row: Record) => FieldValues;
  Inputs: ComponentType<{ row: Record }>;
  transform?: (values: FieldValues, opened: FieldValues) => object;
}

/** The form resets itself as it opens, which would wipe a restored draft. */
const KEEP_DRAFT = { keepDirtyValues: true };
const ABOVE_TOOLBAR = {
  minHeight: 0,
  '& > form': { display: 'flex', flexDirection: 'column', minHeight: 0 },
};
const FIELDS = {
  overflowY: 'auto',
  '&&': { px: CARD_PADDING, pt: 1, pb: 2.5 },
  '& > * > *': { width: '100%' },
};

function EditToolbar({ onClose, ...name }: DraftName & { onClose: () => void }): ReactNode {
  const { t } = useConsoleLocale();
  const form = useFormContext();
  const draft = useDraft(form, name);
  const { submitCount, isSubmitSuccessful, errors } = useFormState();
  function leave(): void {
    draft.drop();
    onClose();
  }
  const onAnswer = useEffectEvent(() => {
    const refused = Object.keys(errors).find((field) => errors[field]?.type === 'server');
    if (refused) form.setFocus(refused);
    if (isSubmitSuccessful) leave();
  });
  useEffect(() => onAnswer(), [submitCount]);
  return (
    <Stack spacing={2} sx={{ px: CARD_PADDING, py: 2, borderTop: 1, borderColor: 'divider' }}>
      <DraftNotice draft={draft} />
      <Stack direction="row" spacing={1} sx={{ justifyContent: 'flex-end' }}>
        <Button onClick={leave}>{t('common.cancel')}</Button>
        {/* An objection to a field that has no input would otherwise block every further try. */}
        <SaveButton icon={null} onClick={() => form.clearErrors()} />
      </Stack>
    </Stack>
  );
}

/** A plain change to the record in context. The form holds the values that it opened with, whatever is read later. */
export function defineEdit<Record extends Row>(edit: Edit<Record>): Action<Record> {
  const { name, width, appliesTo = () => true, defaults, Inputs } = edit;

  function Dialog({ row, onClose }: { row: Record; onClose: () => void }): ReactNode {
    const { t } = useConsoleLocale();
    const title = t(`admin.actions.${name}.title`);
    const transform = (values: FieldValues): object => edit.transform?.(values, defaults(row)) ?? values;
    const mutationOptions = {
      onSuccess: () => toast.done(t('admin.dialog.saved')),
      onError(error: Error) {
        if (hasStatus(error, 404, 409) && error instanceof ApiError && error.fields.length === 0) onClose();
      },
      onSettled: () => void queryClient.invalidateQueries(),
    };
    return (
      <AppDialog title={title} width={width} onClose={onClose}>
        <EditBase mutationMode="pessimistic" redirectOnError={false} {...{ transform, mutationOptions }}>
          <Stack sx={ABOVE_TOOLBAR}>
            <SimpleForm
              noValidate
              record={defaults(row)}
              resetOptions={KEEP_DRAFT}
              toolbar={<EditToolbar title={title} about={row.id} onClose={onClose} />}
              spacing={2}
              sx={FIELDS}
            >
              <Typography color="textSecondary">{t(`admin.actions.${name}.consequence`)}</Typography>
              <Inputs row={row} />
            </SimpleForm>
          </Stack>
        </EditBase>
      </AppDialog>
    );
  }

  return { name, appliesTo, Dialog };
}
