#!/usr/bin/env node
import { Command, Option } from 'commander';
import { isDatabaseUnreachable } from '../platform/database/database-errors.js';
import { OperatorError } from '../platform/operator-error.js';
import { Unavailable } from '../platform/unavailable.js';
import { createAdmin, recoverAdmin } from './commands/admins.js';
import { backup, restore } from './commands/backup.js';
import { checkLedger } from './commands/check-ledger.js';
import { printPushKey, printTemplates } from './commands/messaging.js';
import { migrateDatabase } from './commands/migrate.js';
import { serve, work } from './commands/production.js';
import { start } from './commands/start.js';
import { wordsOnFullDisk } from './full-disk.js';
import './small-heap.js';

const luban = new Command('luban').description(
  'A freight marketplace for Oman. Settings come from the environment.',
);

luban
  .command('start')
  .description('run everything on this machine: MongoDB, Redis, API, worker and web')
  .option('--no-demo', 'start empty, without demo data')
  .addOption(new Option('--attach', 'use the servers that the development script holds').hideHelp())
  .action(start);
luban.command('serve').description('run the API and web for production').action(serve);
luban.command('worker').description('run the background jobs for production').action(work);
luban.command('migrate').description('bring the database up to date').action(migrateDatabase);
luban
  .command('create-admin')
  .description('add an admin, with the password in ADMIN_PASSWORD or else a random one')
  .requiredOption('--email <address>', 'the address to sign in with')
  .option('--name <name>', 'the name to show', 'Admin')
  .action(createAdmin);
luban
  .command('recover-admin')
  .description('let a locked-out admin in: a new password as for create-admin, no second factor and no block')
  .requiredOption('--email <address>', 'the address that the admin signs in with')
  .action(recoverAdmin);
luban.command('check-ledger').description('check the money, and fail on any mismatch').action(checkLedger);
luban
  .command('message-templates')
  .description('print the WhatsApp templates that Meta has to approve, as its API takes them')
  .action(printTemplates);
luban.command('push-key').description('print a new key for web push').action(printPushKey);

luban
  .command('backup')
  .description('save the database and the files as they are at one moment, also while running')
  .argument('[folder]', 'a new or empty folder; by default one named after the time')
  .action((folder?: string) => backup(folder));
luban
  .command('restore')
  .description('put a backup into an empty installation')
  .argument('<folder>', 'what "luban backup" made')
  .action(restore);

try {
  await luban.parseAsync();
} catch (error) {
  console.error(
    wordsOnFullDisk(error) ??
      (error instanceof OperatorError || error instanceof Unavailable || isDatabaseUnreachable(error)
        ? (error as Error).message
        : error),
  );
  process.exitCode = 1;
}
// All is closed by now. What ran past its time to stop must not keep the process alive.
process.exit();
