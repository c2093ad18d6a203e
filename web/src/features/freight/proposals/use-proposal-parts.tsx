import { Button, Stack } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { ProposalAction } from '@domain/freight/proposals';
import { Section } from '../../../shared/ui/heading';
import type { Proposal, Shipment, StopClock } from '../../../shared/api/types';
import { DocumentButton } from '../../../shared/files/document-button';
import { useLocale } from '../../../shared/i18n/locale';
import { QueryView } from '../../../shared/ui/query-view';
import { type ActionProps, PROPOSING_ACTIONS, type ProposingAction } from '../shipments/shipment-actions';
import { may } from '../shipments/shipment-state';
import { useProposals } from './proposal-calls';
import { ProposalCard } from './proposal-card';
import { WaitingClocks } from './waiting-clocks';

const ProposingDialog = lazy(() => import('./proposing-dialog'));
const AnswerDialog = lazy(() => import('./answer-dialog'));

type Opened = { action: ProposingAction; clock?: StopClock } | { action: ProposalAction; proposal: Proposal };

interface ProposalParts {
  /** The clocks, and the proposals about which somebody can act, for the top of the page. */
  urgent: ReactNode;
  /** The ways to begin one, and those that are over. */
  rest: ReactNode;
}

function isLive({ status, allowedActions }: Proposal): boolean {
  return status === 'pending' || allowedActions.length > 0;
}

/** A shipment's proposals, which stand in two places on its page and share one dialog. */
export function useProposalParts({ shipment, onAction }: ActionProps): ProposalParts {
  const { t } = useLocale();
  const query = useProposals(shipment);
  const proposals = query.data ?? [];
  // A dialog keeps the shipment that it opened with.
  const [opened, setOpened] = useState<Opened & { shipment: Shipment }>();
  const open = (move: Opened): void => setOpened({ ...move, shipment });
  const close = (): void => setOpened(undefined);
  const cardOf = (proposal: Proposal): ReactNode => (
    <ProposalCard
      key={proposal._id}
      proposal={proposal}
      shipment={shipment}
      onAction={(action) => open({ action, proposal })}
    />
  );
  const [live, past] = [proposals.filter(isLive), proposals.filter((each) => !isLive(each))];
  const actions = PROPOSING_ACTIONS.filter((action) => may(shipment, action));
  const hasPack =
    shipment.truck !== undefined && (Boolean(shipment.steps?.length) || shipment.incidents !== undefined);

  return {
    urgent: (
      <>
        {live.length > 0 && <Section title={t('proposals.open')}>{live.map(cardOf)}</Section>}
        {query.isError && <QueryView query={query}>{() => null}</QueryView>}
        {query.data && (
          <WaitingClocks
            shipment={shipment}
            proposals={proposals}
            onClaim={(clock) => open({ action: 'claim_extra', clock })}
          />
        )}
        <Suspense>
          {opened &&
            ('proposal' in opened ? (
              <AnswerDialog {...opened} onClose={close} />
            ) : (
              <ProposingDialog {...opened} onClose={close} />
            ))}
        </Suspense>
      </>
    ),
    rest: (actions.length > 0 || past.length > 0 || hasPack) && (
      <Section title={t('proposals.title')}>
        <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
          {actions.map((action) => (
            <Button key={action} variant="outlined" onClick={() => open({ action })}>
              {t(`proposals.action.${action}`)}
            </Button>
          ))}
          {may(shipment, 'report_incident') && (
            <Button variant="outlined" onClick={() => onAction('report_incident')}>
              {t('incidents.report')}
            </Button>
          )}
          {hasPack && (
            <DocumentButton
              pdf={{
                route: '/api/v0.1/shipments/evidence/{id}',
                record: { ...shipment, number: `${shipment.number}-evidence` },
                title: t('proposals.evidence'),
              }}
            >
              {t('proposals.evidence')}
            </DocumentButton>
          )}
        </Stack>
        {past.map(cardOf)}
      </Section>
    ),
  };
}
