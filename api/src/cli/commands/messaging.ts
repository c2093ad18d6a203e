import { templatesToApprove } from '../../modules/core/channels/providers/whatsapp-templates.js';
import { readCommonSettings } from '../../platform/config/environment.js';
import { randomToken } from '../../platform/secrets.js';

export function printTemplates(): void {
  console.log(JSON.stringify(templatesToApprove(readCommonSettings(process.env).publicUrl), undefined, 2));
}

export function printPushKey(): void {
  console.log(`VAPID_PRIVATE_KEY=${randomToken()}`);
}
