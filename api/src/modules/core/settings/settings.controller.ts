import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk, BeforeSecondFactor } from '../../../platform/access/desk.js';
import { Command, Reads, Refuses } from '../../../platform/http/answers.js';
import { UpdateSettingsInput } from './settings.inputs.js';
import { SettingsService } from './settings.service.js';
import { SettingsView } from './settings.views.js';

@Controller()
export class SettingsController {
  constructor(private readonly settings: SettingsService) {}

  @Get('settings')
  @Access('signed-in')
  @BeforeSecondFactor()
  @Reads('Read the rates and terms in force', SettingsView)
  read(): Promise<SettingsView> {
    return this.settings.read();
  }

  @Put('admin/settings')
  @Access('admin')
  @Desk('all')
  @Command('Change rates and terms for what is accepted from now on', 'settings_updated', SettingsView)
  @Refuses('card_amount_outside_limits')
  update(@CurrentActor() admin: Actor, @Body() input: UpdateSettingsInput): Promise<SettingsView> {
    return this.settings.update(admin, input);
  }
}
