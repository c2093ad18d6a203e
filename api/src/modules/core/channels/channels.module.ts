import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { Caps } from './caps.js';
import { ClosedAddress, MessageDelivery, PushDevice } from './channel.schema.js';
import { Channels } from './channels.js';
import { ClosedAddresses } from './closed-addresses.js';
import { Deliveries } from './deliveries.js';
import { Messenger } from './messenger.js';
import { Outcomes } from './outcomes.js';
import { PushDevices } from './push-devices.js';
import { StatusesController } from './statuses.controller.js';

const SERVICES = [
  Caps,
  Channels,
  ClosedAddresses,
  Deliveries,
  Messenger,
  PushDevices,
  readerOf(MessageDelivery),
];

@Module({
  imports: [withModels(MessageDelivery, ClosedAddress, PushDevice)],
  controllers: [StatusesController],
  providers: [...SERVICES, Outcomes],
  exports: SERVICES,
})
export class ChannelsModule {}
