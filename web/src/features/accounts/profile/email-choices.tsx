import { Switch } from '@mui/material';
import { type ReactNode, useId } from 'react';
import type { Topic } from '@domain/core/topics';
import { mayEnter } from '@domain/core/roles';
import type { User } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { useChooseEmails } from './profile-commands';
import { useEmailChoices } from './profile-queries';
import { Setting } from './setting-list';

const OF_A_PARTY = [
  'offers',
  'trips',
  'contracts',
  'messages',
  'money',
  'reminders',
  'announcements',
] as const;

function topicsOf({ role, teamRole }: User): readonly Topic[] {
  if (role === 'admin') return ['desk', 'announcements'];
  if (teamRole === 'finance') return ['contracts', 'money', 'reminders', 'announcements'];
  const topics = OF_A_PARTY.filter((topic) => topic !== 'money' || teamRole === 'owner');
  return mayEnter(role, 'carrier') ? [...topics, 'market'] : topics;
}

function TopicRow({ topic, isOn }: { topic: Topic; isOn: boolean }): ReactNode {
  const { t } = useLocale();
  const id = useId();
  const choose = useChooseEmails();
  const toggle = (
    <Switch
      id={id}
      edge="end"
      checked={choose.isPending ? choose.variables[topic] : isOn}
      onChange={(_event, isChosen) => choose.mutate({ [topic]: isChosen })}
    />
  );
  return (
    <Setting title={<label htmlFor={id}>{t(`profile.emails.topic.${topic}`)}</label>} action={toggle}>
      {t(`profile.emails.about.${topic}`)}
    </Setting>
  );
}

export function EmailChoices(): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  return (
    <>
      <QueryView query={useEmailChoices()}>
        {(choices) => (
          <DividedList>
            {topicsOf(user).map((topic) => (
              <TopicRow key={topic} topic={topic} isOn={choices[topic]} />
            ))}
          </DividedList>
        )}
      </QueryView>
      <Hint>{t('profile.emails.always')}</Hint>
    </>
  );
}
