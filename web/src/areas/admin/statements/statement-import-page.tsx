import { Alert, Button, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LINE_OUTCOMES } from '@domain/billing/statement-lines';
import { isErrorKey } from '@domain/error-status';
import { useSendStatement } from '../../../features/integrations/imports/import-commands';
import type { ReadStatement } from '../../../features/integrations/imports/import-queries';
import { SheetReader } from '../../../features/integrations/imports/sheet-reader';
import { formatNumber, formatRials } from '../../../shared/format/numbers';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { BackLink } from '../../../shared/ui/back-link';
import { Fact, Facts } from '../../../shared/ui/facts';
import { FigureTable } from '../../../shared/ui/figure-table';
import { PageHeader, Section } from '../../../shared/ui/heading';
import { useConsoleLocale } from '../i18n/console-locale';
import { code, money, words } from '../records/values';
import { listPath } from '../resources/resource';

function Outcome({ statement, action }: { statement: ReadStatement; action: ReactNode }): ReactNode {
  const { t } = useConsoleLocale();
  const { counts, rows, isPosted } = statement;
  // The debits come last, since every statement is full of them.
  const exceptions = rows
    .filter(({ outcome }) => outcome === 'waiting' || outcome === 'refused')
    .toSorted((one, other) => Number(one.error === 'not_a_credit') - Number(other.error === 'not_a_credit'));
  return (
    <Section title={t(isPosted ? 'admin.statement.imported' : 'admin.statement.foreseen')} action={action}>
      <Card sx={{ p: CARD_PADDING }}>
        <Facts minWidth={130}>
          {LINE_OUTCOMES.map((outcome) => (
            <Fact key={outcome} label={t(`admin.lineStatus.${outcome}`)}>
              {formatNumber(counts[outcome])}
            </Fact>
          ))}
        </Facts>
      </Card>
      {exceptions.length > 0 && (
        <FigureTable
          label={t('admin.statement.exceptions')}
          headings={[
            t('admin.statement.row'),
            t('admin.field.reference'),
            t('admin.field.description'),
            t('common.requiredReason'),
            t('bills.transfer.amount'),
          ]}
          textColumns={4}
          rows={exceptions.map(({ line, reference, description, doubt, error, amount, writtenAmount }) => [
            line,
            words(reference),
            words(description),
            doubt
              ? t(`admin.lineDoubt.${doubt}`)
              : isErrorKey(error) &&
                t(error === 'other_currency' ? 'admin.statement.otherCurrency' : `errors.${error}`),
            amount === undefined ? code(writtenAmount) : money(amount),
          ])}
        />
      )}
    </Section>
  );
}

export function StatementImportPage(): ReactNode {
  const { t } = useConsoleLocale();
  const [check, post] = [useSendStatement({ dryRun: true }), useSendStatement({ dryRun: false })];
  const toWaiting = (
    <Button variant="contained" component={Link} to={listPath('statement-lines', { status: 'waiting' })}>
      {t('admin.statement.toWaiting')}
    </Button>
  );
  return (
    <>
      <div>
        <BackLink to={listPath('statement-lines')} label={t('admin.resources.statement-lines.title')} />
        <PageHeader title={t('admin.statement.import')} subtitle={t('admin.statement.subtitle')} />
      </div>
      {post.data ? (
        <Outcome statement={post.data} action={toWaiting} />
      ) : (
        <SheetReader
          check={check}
          isHeld={post.isPending}
          guide={<Alert severity="info">{t('admin.statement.guide')}</Alert>}
        >
          {(preview, upload) => (
            <Outcome
              statement={preview}
              action={
                <Button variant="contained" loading={post.isPending} onClick={() => post.mutate(upload)}>
                  {t('admin.statement.confirm', { amount: formatRials(preview.creditedAmount) })}
                </Button>
              }
            />
          )}
        </SheetReader>
      )}
    </>
  );
}
