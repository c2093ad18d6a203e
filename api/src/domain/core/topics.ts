import type { ChannelName, DeviceChannel } from './channels.js';

/** What a user can choose to hear of. The names are stored, so they never change. */
export const TOPICS = [
  'offers',
  'trips',
  'contracts',
  'messages',
  'money',
  'reminders',
  'announcements',
  'market',
  'desk',
] as const;
export type Topic = (typeof TOPICS)[number];

export type TopicChoices = Record<Topic, boolean>;

/** Only what a user has chosen. */
export interface Chosen {
  emailChoices?: Partial<TopicChoices>;
  channelChoices?: Partial<Record<DeviceChannel, Partial<TopicChoices>>>;
}

/** Allowing push on a device is the opt-in. By e-mail, `market` would be a letter for every new load. */
export function isOnUnlessChosen(channel: ChannelName, topic: Topic): boolean {
  return channel === 'push' || (channel === 'email' && topic !== 'market');
}

export function chosenFor(user: Chosen, channel: ChannelName): Partial<TopicChoices> {
  return (channel === 'email' ? user.emailChoices : user.channelChoices?.[channel]) ?? {};
}

export function choicesOf(user: Chosen, channel: ChannelName): TopicChoices {
  const chosen = chosenFor(user, channel);
  return Object.fromEntries(
    TOPICS.map((topic) => [topic, chosen[topic] ?? isOnUnlessChosen(channel, topic)]),
  ) as TopicChoices;
}

/** The change to a user that adds these choices to the earlier ones. */
export function choosing(user: Chosen, channel: ChannelName, choices: Partial<TopicChoices>): Chosen {
  const chosen = { ...chosenFor(user, channel), ...choices };
  return channel === 'email'
    ? { emailChoices: chosen }
    : { channelChoices: { ...user.channelChoices, [channel]: chosen } };
}
