import { Module } from '@nestjs/common';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { ControlRoomController } from './control-room.controller.js';
import { ControlRoomService } from './control-room.service.js';

@Module({ imports: [ShipmentsModule], controllers: [ControlRoomController], providers: [ControlRoomService] })
export class ControlRoomModule {}
