import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { Config } from '../../../platform/config/config.js';
import { Reads } from '../../../platform/http/answers.js';
import { Channels } from '../../core/channels/channels.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { SiteView, toSiteView } from './public-site.views.js';

@ApiTags('Site')
@Controller('site')
export class PublicSiteController {
  constructor(
    private readonly settings: SettingsService,
    private readonly channels: Channels,
    private readonly config: Config,
  ) {}

  @Get()
  @Access('anyone')
  @Reads('Read who runs the market, how to reach them, and the rates that the terms quote', SiteView)
  async read(): Promise<SiteView> {
    return toSiteView(await this.settings.read(), {
      channels: this.channels.names,
      pushKey: this.config.providers.push?.publicKey,
      takesCards: this.config.providers.thawani !== undefined,
    });
  }
}
