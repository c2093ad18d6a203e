import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import { isErrorKey } from '@domain/error-status';
import type { ErrorKey } from '@domain/errors';
import { ApiError, describeError } from '../../api/api-error';
import { useLocale } from '../../i18n/locale';
import { PLAIN_LIST } from '../../theme/styles';
import { ResultDialog } from '../result-dialog';

export interface Chosen<Row> {
  name: string;
  row: Row;
}

export interface Outcome {
  done: string[];
  failures: { name: string; error: unknown }[];
}

export interface RowReason {
  name: string;
  reason: string;
}

/** One at a time, so that rows of one account do not contend. A refusal stops only its own row. */
export async function runForEach<Row>(
  chosen: Chosen<Row>[],
  run: (row: Row) => Promise<unknown>,
): Promise<Outcome> {
  const outcome: Outcome = { done: [], failures: [] };
  for (const { name, row } of chosen)
    await run(row).then(
      () => outcome.done.push(name),
      (error: unknown) => outcome.failures.push({ name, error }),
    );
  return outcome;
}

export function RowNames({ names }: { names: string[] }): ReactNode {
  const parts = new Intl.ListFormat(useLocale().language).formatToParts(names.map(isolate));
  // A number such as SH-000123 must not break at its hyphen.
  return parts.map(({ type, value }, index) => (
    <span key={index} style={type === 'element' ? { display: 'inline-block' } : undefined}>
      {value}
    </span>
  ));
}

interface RowReasonsProps {
  kind: 'failed' | 'skipped';
  rows: RowReason[];
  total: number;
}

export function RowReasons({ kind, rows, total }: RowReasonsProps): ReactNode {
  const { t } = useLocale();
  if (rows.length === 0) return null;
  return (
    <Alert severity={kind === 'failed' ? 'error' : 'info'}>
      <AlertTitle>{t(`table.${kind}`, { count: rows.length, total })}</AlertTitle>
      <Box component="ul" sx={{ ...PLAIN_LIST, display: 'grid', gap: 1 }}>
        {rows.map(({ name, reason }, index) => (
          <li key={index}>
            <strong>
              <bdi>{name}</bdi>
            </strong>
            <div>{reason}</div>
          </li>
        ))}
      </Box>
    </Alert>
  );
}

interface BulkReportProps {
  title: string;
  outcome: Outcome;
  skipped?: RowReason[];
  /** Better words for a refusal that would puzzle here. */
  reword?: (problem: ErrorKey) => string | undefined;
  onClose: () => void;
}

/** What became of each row. */
export function BulkReport({
  title,
  outcome: { done, failures },
  skipped = [],
  reword,
  onClose,
}: BulkReportProps): ReactNode {
  const { t } = useLocale();
  const total = done.length + failures.length + skipped.length;
  const reasonOf = (error: unknown): string => {
    const problem = error instanceof ApiError ? (error.fields[0]?.[1] ?? error.message) : undefined;
    return isErrorKey(problem) ? (reword?.(problem) ?? t(`errors.${problem}`)) : describeError(t, error);
  };
  return (
    <ResultDialog title={title} onClose={onClose}>
      {done.length > 0 && (
        <Alert severity="success">
          <AlertTitle>{t('table.done', { count: done.length, total })}</AlertTitle>
          <RowNames names={done} />
        </Alert>
      )}
      <RowReasons
        kind="failed"
        rows={failures.map(({ name, error }) => ({ name, reason: reasonOf(error) }))}
        total={total}
      />
      <RowReasons kind="skipped" rows={skipped} total={total} />
    </ResultDialog>
  );
}
