import {
  createTransport,
  type NodemailerError,
  type SendMailOptions,
  type SMTPTransportOptions,
} from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { MINUTE_MS, SECOND_MS } from '../../domain/core/calendar.js';
import { Deferred } from '../jobs/deferred.js';

const PATIENCE = {
  dnsTimeout: 10 * SECOND_MS,
  connectionTimeout: 15 * SECOND_MS,
  greetingTimeout: 15 * SECOND_MS,
  socketTimeout: MINUTE_MS,
};
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1)$/;
/** Many servers wait until RCPT to say that they want a password, or TLS. */
const SIGN_IN_CODES = [530, 534, 535, 538];
/** The mailbox is busy or full, or its domain does not resolve. */
const MAILBOX_CODES = [450, 452];

/** No such mailbox or domain, or a disabled one. A bare 550 is also how a relay turns all of our mail away. */
const DEAD_MAILBOX = /^5\d\d[ -](5\.1\.(1|2|3|6|10)|5\.2\.1)\b/;

export interface SmtpRefusal {
  answer: string;
  isAboutMailbox: boolean;
}

export type SmtpOptions = SMTPTransportOptions & typeof PATIENCE;

/** A password leaves the machine only over TLS. What the address's own options say comes first. */
export function smtpOptionsOf(url: string): SmtpOptions {
  const given = parseConnectionUrl(url) as SMTPTransportOptions;
  const isExposed = given.auth !== undefined && !THIS_MACHINE.test(given.host ?? '');
  return { ...PATIENCE, requireTLS: isExposed && !given.ignoreTLS, ...given };
}

function isFinal({ command, responseCode = 0 }: NodemailerError): boolean {
  const isAboutLetter = command === 'RCPT TO' || command === 'DATA';
  return isAboutLetter && responseCode >= 500 && !SIGN_IN_CODES.includes(responseCode);
}

/** Answers the server's words if it refuses this letter for good. Whatever may yet mend is thrown. */
export async function sendOverSmtp(
  options: SmtpOptions,
  mail: SendMailOptions,
): Promise<SmtpRefusal | undefined> {
  // A server that trickles its answer never lets the socket fall idle.
  const signal = AbortSignal.timeout(2 * options.socketTimeout);
  try {
    await createTransport(options).sendMail({ ...mail, signal });
    return undefined;
  } catch (thrown) {
    const error = thrown as NodemailerError;
    const { command, response = '', responseCode = 0, message } = error;
    if (isFinal(error)) return { answer: response, isAboutMailbox: DEAD_MAILBOX.test(response) };
    if (command === 'RCPT TO' && MAILBOX_CODES.includes(responseCode)) throw new Deferred(message);
    if (command === 'STARTTLS' && responseCode >= 500 && options.requireTLS) {
      throw new Error(
        'The mail server offers no TLS, so the password was not sent. Use smtps://, or, on a network that you trust, end SMTP_URL with ?requireTLS=false',
        { cause: thrown },
      );
    }
    throw error;
  }
}
