import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { api } from '../../../shared/api/client';
import { at } from '../../../shared/api/commands';
import type { Schemas } from '../../../shared/api/types';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { noLongerThan } from '../../../shared/forms/checks';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import type { DialogProps } from '../shipments/shipment-actions';
import { useShipmentCommand } from '../shipments/shipment-commands';

export type LoadQuestion = Schemas['LoadQuestionView'];

const check = noLongerThan(LIMITS.questionLength);

export function AskDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const form = useForm({ defaultValues: { text: '' } });
  const ask = useShipmentCommand('questions.asked', ({ text }: { text: string }) =>
    api.POST('/api/v0.1/questions/create', { body: { text, shipmentId: shipment._id } }),
  );
  return (
    <FormDialog
      title={t('questions.ask')}
      form={form}
      submitLabel={t('questions.send')}
      onSubmit={(values) => ask.mutateAsync(values)}
      onClose={onClose}
    >
      <TextInput
        control={form.control}
        name="text"
        kind="paragraphs"
        label={t('questions.question')}
        hint={t('questions.askHint')}
        check={check}
      />
    </FormDialog>
  );
}

export function AnswerDialog({
  question,
  onClose,
}: {
  question: LoadQuestion;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const { text, answer = '', isPublished, publishedText = text } = question;
  const form = useForm({ defaultValues: { answer, isPublished, publishedText } });
  const { control } = form;
  const isPublishing = useWatch({ control, name: 'isPublished' });
  const save = useShipmentCommand('questions.answered', (body: Schemas['AnswerInput']) =>
    api.PUT('/api/v0.1/questions/answer/{id}', { params: at(question), body }),
  );
  return (
    <FormDialog
      title={t('questions.answer')}
      form={form}
      about={question._id}
      submitLabel={t('questions.send')}
      onSubmit={(values) => save.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography dir="auto" sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {text}
      </Typography>
      <TextInput
        control={control}
        name="answer"
        kind="paragraphs"
        label={t('questions.yourAnswer')}
        check={check}
      />
      <CheckboxInput control={control} name="isPublished" label={t('questions.publish')} />
      {isPublishing && (
        <TextInput
          control={control}
          name="publishedText"
          kind="paragraphs"
          label={t('questions.asPublished')}
          hint={t('questions.publishHint')}
          check={check}
        />
      )}
    </FormDialog>
  );
}
