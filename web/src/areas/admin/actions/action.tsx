import { Typography } from '@mui/material';
import { type ComponentType, type ReactNode, useState } from 'react';
import { type Control, type DefaultValues, type FieldValues, useForm } from 'react-hook-form';
import type { ErrorKey } from '@domain/errors';
import { FormDialog } from '../../../shared/forms/form-dialog';
import {
  BulkReport,
  type Chosen,
  type Outcome,
  RowNames,
  runForEach,
} from '../../../shared/ui/table/bulk-report';
import { type ApprovalRequest, orAskApproval, useCommand } from '../data/commands';
import { type Label, useConsoleLocale } from '../i18n/console-locale';
import type { en } from '../i18n/en';

export type Rewordings = Partial<Record<ErrorKey, Label>>;

export interface InputsProps<Record, Values extends FieldValues> {
  row: Record;
  control: Control<Values>;
}

interface Definition<Record, Values extends FieldValues> {
  name: keyof typeof en.actions;
  done: Label;
  isDestructive?: boolean;
  width?: 'sm';
  appliesTo?: (row: Record) => boolean;
  defaults: (row: Record) => DefaultValues<Values>;
  Inputs?: ComponentType<InputsProps<Record, Values>>;
  send: (row: Record, values: Values) => Promise<unknown>;
  /** The same as a request to a second admin, for when the server asks for one. */
  approval?: (row: Record, values: Values) => ApprovalRequest;
  /** Better words, in the report on many rows, for refusals that would puzzle there. */
  rewords?: Rewordings;
  /** Lets it be taken on many rows at once, asking only for what they share. */
  bulk?: {
    defaults: DefaultValues<Values>;
    Inputs?: ComponentType<{ rows: Record[]; control: Control<Values> }>;
  };
}

interface BulkDialogProps<Record> {
  chosen: Chosen<Record>[];
  onDone: () => void;
  onClose: () => void;
}

export interface Action<Record> extends Pick<Definition<never, never>, 'name' | 'isDestructive'> {
  appliesTo: (row: Record) => boolean;
  Dialog: (props: { row: Record; onClose: () => void }) => ReactNode;
  BulkDialog?: (props: BulkDialogProps<Record>) => ReactNode;
}

/** A named measure: a dialog that says what will follow, asks for what it needs, and calls the server. */
export function defineAction<Record, Values extends FieldValues>(
  definition: Definition<Record, Values>,
): Action<Record> {
  const {
    name,
    done,
    isDestructive,
    width,
    appliesTo = () => true,
    defaults,
    Inputs,
    send,
    approval,
    rewords,
    bulk,
  } = definition;

  function Dialog({ row, onClose }: { row: Record; onClose: () => void }): ReactNode {
    const { t } = useConsoleLocale();
    const form = useForm<Values>({ defaultValues: defaults(row) });
    const command = useCommand(
      (values: Values) => orAskApproval(send(row, values), approval?.(row, values)),
      done,
    );
    return (
      <FormDialog
        title={t(`admin.actions.${name}.title`)}
        width={width}
        form={form}
        isDestructive={isDestructive}
        submitLabel={t('common.confirm')}
        onSubmit={(values) => command.mutateAsync(values)}
        onClose={onClose}
      >
        <Typography color="textSecondary">{t(`admin.actions.${name}.consequence`)}</Typography>
        {Inputs && <Inputs row={row} control={form.control} />}
      </FormDialog>
    );
  }

  function BulkDialog({ chosen, onDone, onClose }: BulkDialogProps<Record>): ReactNode {
    const { t } = useConsoleLocale();
    const form = useForm<Values>({ defaultValues: bulk?.defaults });
    const [outcome, setOutcome] = useState<Outcome>();
    const command = useCommand((values: Values) => runForEach(chosen, (row) => send(row, values)));
    const title = t(`admin.actions.${name}.title`);
    const reword = (problem: ErrorKey): string | undefined => rewords?.[problem] && t(rewords[problem]);
    if (outcome) return <BulkReport title={title} outcome={outcome} reword={reword} onClose={onClose} />;
    return (
      <FormDialog
        staysOpen
        title={title}
        form={form}
        about={chosen.map((each) => each.name).join()}
        isDestructive={isDestructive}
        submitLabel={t('common.confirm')}
        onSubmit={async (values) => {
          setOutcome(await command.mutateAsync(values));
          onDone();
        }}
        onClose={onClose}
      >
        <Typography variant="body2" sx={{ fontWeight: 600 }}>
          <RowNames names={chosen.map((each) => each.name)} />
        </Typography>
        <Typography color="textSecondary">{t(`admin.actions.${name}.consequence`)}</Typography>
        {bulk?.Inputs && <bulk.Inputs rows={chosen.map(({ row }) => row)} control={form.control} />}
      </FormDialog>
    );
  }

  return { name, isDestructive, appliesTo, Dialog, BulkDialog: bulk && BulkDialog };
}
