import type { ReactNode } from 'react';
import { formatDateTime } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { DividedList } from '../../../shared/ui/divided-list';
import { Entry } from '../../../shared/ui/entry-list';
import { Hint, Section } from '../../../shared/ui/heading';
import { PartyAvatar } from '../../../shared/ui/party-avatar';
import { StatusBadge } from '../../../shared/ui/status-badge';
import type { Tender } from './tender-calls';

/** Who has bid. What they bid is sealed. */
export function BidderList({ tender: { bidders = [] } }: { tender: Tender }): ReactNode {
  const { t, language } = useLocale();
  return (
    <Section title={t('tenders.bids')} total={bidders.length}>
      {bidders.length === 0 ? (
        <Hint>{t('tenders.noBids')}</Hint>
      ) : (
        <DividedList>
          {bidders.map(({ carrierId, carrier, sentAt, isShortlisted, isVerified, isAvailable }) => (
            <Entry
              key={carrierId}
              avatar={<PartyAvatar party={carrier} />}
              title={<bdi>{fullNameOf(carrier)}</bdi>}
              badge={
                isAvailable ? (
                  isShortlisted && <StatusBadge tone="info" label={t('tenders.shortList')} />
                ) : (
                  <StatusBadge tone="error" label={t('tenders.leftOut')} />
                )
              }
              details={[
                t('tenders.bidOn', { time: formatDateTime(sentAt, language) }),
                ...(isVerified ? [t('common.verified')] : []),
              ]}
            />
          ))}
        </DividedList>
      )}
    </Section>
  );
}
