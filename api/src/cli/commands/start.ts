import { join } from 'node:path';
import type { Config } from '../../platform/config/config.js';
import { type CommonSettings, readCommonSettings } from '../../platform/config/environment.js';
import { describeShortage, DiskRoom } from '../../platform/storage/disk-room.js';
import { listen } from '../application.js';
import { type DemoSignIns, prepareDemo } from '../demo/demo.js';
import { DEMO_PHONE } from '../demo/owner-driver.js';
import { blameFullDisk } from '../full-disk.js';
import { localConfig } from '../installation.js';
import { attachToLocalServers, startLocalServers } from '../local/servers.js';
import { StopRequest } from '../stop-request.js';

function welcome(config: Config, demo: DemoSignIns | undefined, isQuiet: boolean): string {
  const signIns = demo
    ? [
        'Demo sign-ins',
        ...demo.emails.map((email) => `  ${email}`),
        `Password: ${demo.password}`,
        `By phone, with a code: ${DEMO_PHONE}`,
      ]
    : ['To add an admin: npx luban create-admin --email you@example.com'];
  const lines = [
    `Luban is running at ${config.publicUrl}`,
    `API documentation: ${config.publicUrl}/api/docs`,
    '',
    ...signIns,
    '',
    ...(isQuiet ? ['Only warnings are logged. LOG_LEVEL=info shows each request.'] : []),
    ...(config.providers.writesFiles
      ? [`WhatsApp and SMS, sign-in codes too, are written to ${join(config.dataDir, 'messages')}.`]
      : []),
    `Data${config.smtpUrl ? ' is' : ' and mail are'} in ${config.dataDir}. Ctrl-C stops everything.`,
  ];
  return `\n${lines.map((line) => `  ${line}`).join('\n')}\n`;
}

interface StartOptions {
  demo: boolean;
  attach?: boolean;
}

export async function start(options: StartOptions): Promise<void> {
  const settings = readCommonSettings(process.env);
  await run(settings, options).catch(async (error: unknown) => {
    throw await blameFullDisk(error, settings.dataDir);
  });
}

async function run(settings: CommonSettings, options: StartOptions): Promise<void> {
  const stop = new StopRequest();
  const servers = options.attach
    ? await attachToLocalServers(settings.dataDir, console.log)
    : await startLocalServers(settings.dataDir, console.log, (error) => {
        stop.fail(error);
      });
  try {
    if (stop.isMade) {
      await stop.wait();
      return;
    }
    const config = await localConfig(settings, servers);
    const demo = options.demo ? await prepareDemo(config) : undefined;
    // A line for each request would soon push the demo's sign-ins off the screen.
    const isQuiet = demo !== undefined && !process.env.LOG_LEVEL;
    const app = await listen(isQuiet ? { ...config, logLevel: 'warn' } : config, { runsJobs: true });
    console.log(welcome(config, demo, isQuiet));
    const shortage = await new DiskRoom(config).shortage();
    if (shortage) console.warn(`  ${describeShortage(shortage)}\n`);
    await stop.wait().finally(() => app.stop());
  } finally {
    await servers.stop();
  }
  console.log('Luban has stopped.');
}
