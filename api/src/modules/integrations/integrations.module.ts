import { Module } from '@nestjs/common';
import { BankStatementsModule } from './bank-statements/bank-statements.module.js';
import { ImportsModule } from './imports/imports.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

const MODULES = [ImportsModule, BankStatementsModule, WebhooksModule];

@Module({ imports: MODULES, exports: MODULES })
export class IntegrationsModule {}
