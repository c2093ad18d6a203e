import { Typography } from '@mui/material';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { FormDialog } from '../../forms/form-dialog';
import { useLocale } from '../../i18n/locale';
import { Hint } from '../heading';
import { BulkReport, type Chosen, type Outcome, RowNames, RowReasons, runForEach } from './bulk-report';

type Values = Partial<Record<string, string>>;

/** A single record's command, taken on many. */
export interface BulkAction<Row> {
  label: string;
  consequence: string;
  confirmLabel?: string;
  isDestructive?: boolean;
  /** Why a row is skipped, in words. */
  obstacleTo: (row: Row) => string | undefined;
  defaults?: Values;
  /** The form's fields, or what the rows come to. */
  Details?: ComponentType<{ rows: Row[] }>;
  send: (row: Row, values: Values) => Promise<unknown>;
}

export interface Batch<Row> {
  action: BulkAction<Row>;
  /** As they were shown. One that has changed since is refused by its version. */
  chosen: Chosen<Row>[];
}

interface BulkDialogProps<Row> extends Batch<Row> {
  onSent: (done: Row[]) => Promise<unknown>;
  onClose: () => void;
}

/** Says which rows an action applies to, sends it for each of those, and reports on all. */
export function BulkDialog<Row>({ action, chosen, onSent, onClose }: BulkDialogProps<Row>): ReactNode {
  const { t } = useLocale();
  const form = useForm<Values>({ defaultValues: action.defaults });
  const [sentCount, setSentCount] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome>();
  const fit = chosen.filter(({ row }) => !action.obstacleTo(row));
  const skipped = chosen.flatMap(({ name, row }) => {
    const reason = action.obstacleTo(row);
    return reason ? { name, reason } : [];
  });

  async function send(values: Values): Promise<void> {
    const done: Row[] = [];
    setSentCount(0);
    const result = await runForEach(fit, async (row) => {
      await action.send(row, values).finally(() => setSentCount((count = 0) => count + 1));
      done.push(row);
    });
    await onSent(done);
    setOutcome(result);
  }

  if (outcome)
    return <BulkReport title={action.label} outcome={outcome} skipped={skipped} onClose={onClose} />;
  return (
    <FormDialog
      staysOpen
      title={action.label}
      form={form}
      about={chosen.map(({ name }) => name).join()}
      isDestructive={action.isDestructive}
      canSubmit={fit.length > 0}
      submitLabel={action.confirmLabel ?? action.label}
      onSubmit={send}
      // What has begun goes on, and its report must not be lost.
      onClose={() => sentCount === undefined && onClose()}
    >
      {fit.length > 0 && (
        <>
          <div>
            <Typography role="status" sx={{ fontWeight: 600 }}>
              {sentCount === undefined
                ? t('table.applies', { count: fit.length, total: chosen.length })
                : t('table.progress', { count: sentCount, total: fit.length })}
            </Typography>
            {/* With no field to focus, this is how a keyboard scrolls a long list. */}
            <Hint tabIndex={0}>
              <RowNames names={fit.map(({ name }) => name)} />
            </Hint>
          </div>
          <Typography color="textSecondary">{action.consequence}</Typography>
          {action.Details && <action.Details rows={fit.map(({ row }) => row)} />}
        </>
      )}
      <div tabIndex={fit.length > 0 ? undefined : 0}>
        <RowReasons kind="skipped" rows={skipped} total={chosen.length} />
      </div>
    </FormDialog>
  );
}
