import { EnvError, EnvMissingError, makeValidator, type ReporterOptions } from 'envalid';
import { OperatorError } from '../operator-error.js';

export type Environment = NodeJS.ProcessEnv;

// No message repeats the value, because addresses can hold passwords.
export function checked<T>(
  expectation: string,
  read: (text: string) => T | undefined,
): ReturnType<typeof makeValidator<T>> {
  return makeValidator<T>((text) => {
    const value = read(text);
    if (value === undefined) throw new EnvError(`must be ${expectation}`);
    return value;
  });
}

export function address(...schemes: string[]): ReturnType<typeof makeValidator<string>> {
  const prefixes = schemes.map((scheme) => `${scheme}://`);
  return checked(`an address that starts with ${prefixes.join(' or ')}`, (text) =>
    prefixes.some((prefix) => text.startsWith(prefix) && text.length > prefix.length) ? text : undefined,
  );
}

export function reporter<T>({ errors }: ReporterOptions<T>): void {
  const lines = Object.entries<Error | undefined>(errors).map(
    ([name, error]) =>
      `  ${name}: ${error instanceof EnvMissingError ? 'is not set' : String(error?.message)}`,
  );
  if (lines.length > 0) throw new OperatorError(`These settings need attention:\n${lines.join('\n')}`);
}

/** Compose files and shells pass an unset variable on as an empty one. */
export function withoutEmpty(environment: Environment): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
}
