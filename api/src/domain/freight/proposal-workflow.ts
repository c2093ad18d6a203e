import { type Move, type Outcome, Workflow } from '../core/workflow.js';
import type { NoticeKey } from '../notices.js';
import type { ProposalAction, ProposalKind, ProposalStage } from './proposals.js';

export interface ProposalSituation {
  state: ProposalStage;
  part: 'proposer' | 'counterpart' | 'admin' | 'system';
  kind: ProposalKind;
  /** Whether an extra has gone unanswered for three days. */
  isOverdue: boolean;
  /** Whether the time to answer it, or to take it to an admin, is over. */
  hasExpired: boolean;
  /** Of an admin's decision. */
  awardsNothing?: boolean;
}

export type ProposalMove = ProposalAction | 'lapse' | 'outdate' | 'forfeit';

function ofKind(name: string, wanted: ProposalKind): Move<ProposalSituation>['when'] {
  return [name, ({ kind }) => kind === wanted];
}

function toBoth(key: NoticeKey): Outcome['tell'] {
  return { client: key, carrier: key };
}

const IN_TIME = { proposal_closed: ({ hasExpired }: ProposalSituation): boolean => hasExpired };
const ANSWERING = {
  by: ['counterpart'],
  from: ['pending'],
  refusedTo: { proposer: 'own_proposal' },
} as const;
const ACCEPTING = { ...ANSWERING, to: 'accepted', unless: IN_TIME, event: 'proposal_accepted' } as const;
const DECLINING = { ...ANSWERING, to: 'declined', event: 'proposal_declined' } as const;
const AN_EXTRA = ofKind('an extra', 'extra');

/** One party proposes, and the other answers. Which kinds a shipment takes, and when, is in its own table. */
export const proposalWorkflow = new Workflow<ProposalMove, ProposalSituation>(
  {
    accept: [
      { ...ACCEPTING, when: ofKind('a change', 'change'), tell: toBoth('change_accepted') },
      { ...ACCEPTING, when: AN_EXTRA, from: ['pending', 'referred'], tell: { carrier: 'extra_accepted' } },
      { ...ACCEPTING, tell: toBoth('deduction_accepted') },
    ],
    decline: [
      { ...DECLINING, when: AN_EXTRA, tell: { carrier: 'extra_declined' } },
      { ...DECLINING, tell: toBoth('proposal_declined') },
    ],
    withdraw: {
      by: ['proposer'],
      from: ['pending', 'referred'],
      to: 'withdrawn',
      event: 'proposal_withdrawn',
      tell: toBoth('proposal_withdrawn'),
    },
    refer: {
      by: ['proposer'],
      from: ['pending', 'declined'],
      when: AN_EXTRA,
      to: 'referred',
      unless: { ...IN_TIME, too_soon_to_refer: ({ state, isOverdue }) => state === 'pending' && !isOverdue },
      event: 'proposal_referred',
      tell: { client: 'extra_referred', admin: 'extra_referred' },
    },
    decide: [
      {
        by: ['admin'],
        from: ['referred'],
        when: ['for nothing', ({ awardsNothing = false }) => awardsNothing],
        to: 'dismissed',
        event: 'proposal_dismissed',
        tell: toBoth('extra_dismissed'),
      },
      {
        by: ['admin'],
        from: ['referred'],
        to: 'awarded',
        event: 'proposal_awarded',
        tell: toBoth('extra_awarded'),
      },
    ],
    lapse: {
      by: ['system'],
      from: ['pending', 'referred'],
      to: 'lapsed',
      event: 'proposal_lapsed',
      tell: toBoth('proposal_lapsed'),
    },
    outdate: {
      by: ['system'],
      from: ['pending'],
      to: 'outdated',
      event: 'proposal_lapsed',
      tell: toBoth('proposal_outdated'),
    },
    forfeit: { by: ['system'], from: ['accepted', 'awarded'], to: 'forfeited', event: 'proposal_lapsed' },
  },
  (_action, state) => {
    if (state === 'outdated') return 'proposal_changed';
    return state === 'pending' || state === 'referred' ? 'not_allowed_now' : 'proposal_closed';
  },
);
