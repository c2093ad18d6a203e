import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { EmailButton, PhoneButton } from '../profile/guarded-settings';
import { Setting } from '../profile/setting-list';
import { type Channel, useChannels, useChooseChannel } from './channel-calls';
import { InstallSetting, PushButton } from './device-settings';
import { TopicChoices } from './topic-choices';
import { usePush } from './use-push';

function PushState(): ReactNode {
  const { t } = useLocale();
  const push = usePush();
  return (
    <Setting title={t('channels.name.push')} action={<PushButton push={push} />}>
      {push.state && t(`push.state.${push.state}`)}
    </Setting>
  );
}

function AddressState({ channel, state }: Channel): ReactNode {
  const { t } = useLocale();
  const choose = useChooseChannel();
  const lacksEmail = channel === 'email' && state === 'no_address';
  const nextStep = (
    <>
      {lacksEmail && <EmailButton />}
      {state === 'unverified' && <PhoneButton />}
      {(state === 'refused' || state === 'opted_out') && (
        <Button
          variant="outlined"
          size="small"
          loading={choose.isPending}
          onClick={() => choose.mutate({ channel, resume: true })}
        >
          {t('channels.resume')}
        </Button>
      )}
    </>
  );
  return (
    <Setting title={t(`channels.name.${channel}`)} action={nextStep}>
      {t(`channels.state.${lacksEmail ? 'no_email' : state}`)}
    </Setting>
  );
}

function Choices({ setUp }: { setUp: Channel[] }): ReactNode {
  const { t } = useLocale();
  const { teamRole, role } = useVisit().user;
  // A colleague has no number of their own.
  const own = setUp.filter(
    ({ channel }) => teamRole === 'owner' || channel === 'email' || channel === 'push',
  );
  const open = own.filter(({ state }) => state === 'open');
  return (
    <>
      <DividedList>
        {own.map((each) =>
          each.channel === 'push' ? <PushState key="push" /> : <AddressState key={each.channel} {...each} />,
        )}
        {role !== 'admin' && <InstallSetting />}
      </DividedList>
      {own.some(({ channel }) => channel !== 'email') && <Hint>{t('channels.timing')}</Hint>}
      {open.length > 0 && <TopicChoices channels={open} />}
      <Hint>{t('profile.emails.always')}</Hint>
    </>
  );
}

/** Each channel with its state and next step, and then the topics on those that are open. */
export function ChannelChoices(): ReactNode {
  return <QueryView query={useChannels()}>{({ channels }) => <Choices setUp={channels} />}</QueryView>;
}
