import { failuresAmong, LINT, STATIC_CHECKS } from './lib/checks.js';
import { ensureInstalled } from './lib/install.js';
import { runScript, ScriptError } from './lib/script.js';

await runScript(async () => {
  await ensureInstalled();
  const failures = (
    await Promise.all(
      [LINT, [...STATIC_CHECKS, ['tsc', '--noEmit', '-p', '.']]].map((commands) => failuresAmong(commands)),
    )
  ).flat();
  if (failures.length > 0) throw new ScriptError(failures.join('\n'));
});
