import type { ChannelName, Closure } from '../../../domain/core/channels.js';
import type { EmailPreferencesView } from './profile.views.js';

export class ChannelView {
  channel!: ChannelName;
  /** Only an `open` one is sent anything. For push, `no_address` means that no device has allowed it. */
  state!: 'open' | 'no_address' | 'unverified' | Closure;
  topics!: EmailPreferencesView;
}

export class ChannelsView {
  /** Those that the operator has set up. */
  channels!: ChannelView[];
}
