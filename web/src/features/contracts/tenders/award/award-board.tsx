import { Alert, Button, Card, Stack, Typography } from '@mui/material';
import { type PropsWithChildren, type ReactNode, useMemo, useState } from 'react';
import { useForm } from 'react-hook-form';
import { type LaneAward, loadsByCarrier, sumsOf } from '@domain/contracts/allocation';
import { isolate } from '@domain/core/language';
import { CheckboxInput } from '../../../../shared/forms/checkbox-input';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { isSame } from '../../../../shared/forms/use-draft';
import { useLocale } from '../../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../../shared/theme/styles';
import { Hint, Section } from '../../../../shared/ui/heading';
import { QueryView } from '../../../../shared/ui/query-view';
import { Toolbar } from '../../../../shared/ui/toolbar';
import { BidSheetMenu } from '../lane-table';
import { type Suggestion, type Tender, useAwardTender, useSuggestion } from '../tender-calls';
import { AwardFigures } from './award-figures';
import { bidderName, type MatrixLane, matrixLanesOf } from './bid-lanes';
import { BidMatrix } from './bid-matrix';
import { CapChips, CapsDialog, useCaps } from './caps';
import { LaneAwardDialog } from './lane-award-dialog';

interface AwardDialogProps {
  award: LaneAward[];
  command: ReturnType<typeof useAwardTender>;
  onClose: () => void;
}

function AwardDialog({ award, command, onClose, children }: PropsWithChildren<AwardDialogProps>): ReactNode {
  const { t } = useLocale();
  const form = useForm({ defaultValues: { fallsToMarket: false } });
  const carriers = new Set([...loadsByCarrier(award).keys(), ...award.flatMap(({ backups }) => backups)]);
  return (
    <FormDialog
      title={t('tenders.action.award')}
      width="sm"
      form={form}
      submitLabel={t('tenders.action.award')}
      // A refusal is shown at its lane, behind this dialog.
      onSubmit={({ fallsToMarket }) => command.mutateAsync({ lanes: award, fallsToMarket }).finally(onClose)}
      onClose={onClose}
    >
      {children}
      <CheckboxInput control={form.control} name="fallsToMarket" label={t('tenders.award.fallsToMarket')} />
      <Typography color="textSecondary">
        {t('tenders.consequence.award', { count: carriers.size })}
      </Typography>
    </FormDialog>
  );
}

/** The suggested award, which the client can limit and change lane by lane. */
export function AwardBoard({ tender }: { tender: Tender }): ReactNode {
  const { t } = useLocale();
  const caps = useCaps(tender);
  const [query, command] = [useSuggestion(tender, caps), useAwardTender(tender)];
  const lanes = useMemo(() => matrixLanesOf(tender), [tender]);
  const [changes, setChanges] = useState<Record<string, LaneAward>>({});
  const [opened, setOpened] = useState<MatrixLane | 'caps' | 'award'>();
  const close = (): void => setOpened(undefined);
  const mayAward = tender.allowedActions.includes('award');
  const isLimited = [caps.maxSharePercent, caps.maxLaneSharePercent, caps.without].some(Boolean);
  const unavailable = (tender.bidders ?? []).filter(({ isAvailable }) => !isAvailable);

  function show(suggestion: Suggestion): ReactNode {
    const award = suggestion.lanes.map((lane) => changes[lane.laneId] ?? lane);
    const changedCount = suggestion.lanes.filter((lane, index) => !isSame(lane, award[index])).length;
    const figures = <AwardFigures sums={sumsOf(lanes, award)} suggestion={suggestion} />;
    const kind = isLimited ? 'cheapestWithin' : 'cheapest';
    return (
      <Stack spacing={1.5} aria-busy={query.isPlaceholderData} sx={{ '&[aria-busy=true]': { opacity: 0.6 } }}>
        <Card component={Stack} spacing={2} sx={{ p: CARD_PADDING }}>
          {figures}
          <Alert role="status" severity={changedCount > 0 ? 'warning' : 'success'}>
            {changedCount > 0
              ? t('tenders.award.changed', { count: changedCount })
              : t(`tenders.award.${kind}`)}
          </Alert>
          <CapChips tender={tender} />
          <Toolbar>
            <Button variant="outlined" onClick={() => setOpened('caps')}>
              {t('tenders.caps.title')}
            </Button>
            {changedCount > 0 && <Button onClick={() => setChanges({})}>{t('tenders.award.undo')}</Button>}
            {mayAward && (
              <Button
                variant="contained"
                disabled={query.isPlaceholderData || loadsByCarrier(award).size === 0}
                onClick={() => setOpened('award')}
              >
                {t('tenders.action.award')}
              </Button>
            )}
          </Toolbar>
        </Card>
        <BidMatrix
          tender={tender}
          lanes={lanes}
          award={award}
          error={command.error}
          onChange={mayAward ? setOpened : undefined}
        />
        {typeof opened === 'object' && (
          <LaneAwardDialog
            tender={tender}
            lane={opened}
            awarded={award.find(({ laneId }) => laneId === opened.laneId)}
            onSave={(lane) => setChanges({ ...changes, [lane.laneId]: lane })}
            onClose={close}
          />
        )}
        {opened === 'award' && (
          <AwardDialog award={award} command={command} onClose={close}>
            {figures}
          </AwardDialog>
        )}
      </Stack>
    );
  }

  return (
    <Section
      title={t('tenders.award.title')}
      action={<BidSheetMenu tender={tender} label={t('tenders.exportBids')} />}
    >
      <QueryView query={query}>{show}</QueryView>
      {unavailable.map(({ carrierId }) => (
        <Hint key={carrierId}>
          {t('tenders.award.unavailable', { name: isolate(bidderName(tender, carrierId)) })}
        </Hint>
      ))}
      <Hint>{t('tenders.amounts')}</Hint>
      {opened === 'caps' && <CapsDialog tender={tender} onClose={close} />}
    </Section>
  );
}
