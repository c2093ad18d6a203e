import { Checkbox, FormControlLabel, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { mayEnter } from '@domain/core/roles';
import type { Topic } from '@domain/core/topics';
import type { User } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { Setting } from '../profile/setting-list';
import { type Channel, useChooseChannel } from './channel-calls';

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

function Choice({ topic, on: { channel, topics } }: { topic: Topic; on: Channel }): ReactNode {
  const { t } = useLocale();
  const choose = useChooseChannel();
  const name = t(`channels.name.${channel}`);
  return (
    <FormControlLabel
      label={name}
      slotProps={{ typography: { variant: 'body2', color: 'textPrimary' } }}
      control={
        <Checkbox
          size="small"
          slotProps={{ input: { 'aria-label': `${t(`profile.emails.topic.${topic}`)}: ${name}` } }}
          checked={choose.isPending ? choose.variables[topic] : topics[topic]}
          onChange={(_event, isChosen) => choose.mutate({ channel, [topic]: isChosen })}
        />
      }
    />
  );
}

/** A row for each topic, with a tick for each of these channels. */
export function TopicChoices({ channels }: { channels: Channel[] }): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  return (
    <DividedList>
      {topicsOf(user).map((topic) => (
        <Setting key={topic} title={t(`profile.emails.topic.${topic}`)}>
          {t(`profile.emails.about.${topic}`)}
          <Stack
            role="group"
            aria-label={t(`profile.emails.topic.${topic}`)}
            direction="row"
            sx={{ flexWrap: 'wrap', mb: -1 }}
          >
            {channels.map((on) => (
              <Choice key={on.channel} topic={topic} on={on} />
            ))}
          </Stack>
        </Setting>
      ))}
    </DividedList>
  );
}
