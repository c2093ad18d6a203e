import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { isErrorKey } from '@domain/error-status';
import type { ErrorKey } from '@domain/errors';
import { ApiError, describeError } from '../../../shared/api/api-error';
import { PLAIN_LIST } from '../../../shared/theme/styles';
import { type Label, useConsoleLocale } from '../i18n/console-locale';
import { ResultDialog } from './result-dialog';

export type Rewordings = Partial<Record<ErrorKey, Label>>;

export interface Chosen<Record> {
  name: string;
  row: Record;
}

export interface Outcome {
  total: number;
  failures: { name: string; error: unknown }[];
}

/** One at a time, so that rows of one account do not contend. A refusal stops only its own row. */
export async function runForEach<Record>(
  chosen: Chosen<Record>[],
  run: (row: Record) => Promise<unknown>,
): Promise<Outcome> {
  const failures: Outcome['failures'] = [];
  for (const { name, row } of chosen)
    await run(row).catch((error: unknown) => failures.push({ name, error }));
  return { total: chosen.length, failures };
}

export function BulkReport({
  title,
  outcome: { total, failures },
  rewords,
  onClose,
}: {
  title: string;
  outcome: Outcome;
  rewords?: Rewordings;
  onClose: () => void;
}): ReactNode {
  const { t } = useConsoleLocale();
  const done = total - failures.length;
  const reasonOf = (error: unknown): string => {
    const problem = error instanceof ApiError ? (error.fields[0]?.[1] ?? error.message) : undefined;
    return isErrorKey(problem) ? t(rewords?.[problem] ?? `errors.${problem}`) : describeError(t, error);
  };
  return (
    <ResultDialog title={title} onClose={onClose}>
      {done > 0 && <Alert severity="success">{t('admin.bulk.done', { done, total })}</Alert>}
      {failures.length > 0 && (
        <Alert severity="error">
          <AlertTitle>{t('admin.bulk.failed', { failed: failures.length, total })}</AlertTitle>
          <Box component="ul" sx={{ ...PLAIN_LIST, display: 'grid', gap: 1 }}>
            {failures.map(({ name, error }, index) => (
              <li key={index}>
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <div>{reasonOf(error)}</div>
              </li>
            ))}
          </Box>
        </Alert>
      )}
    </ResultDialog>
  );
}
