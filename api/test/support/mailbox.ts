import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

const refusal = (responseCode, words = 'Not this one') => Object.assign(new Error(words), { responseCode });

/** A real SMTP server on loopback that keeps what it receives. With a certificate, it offers STARTTLS. */
export async function startMailbox(certificate) {
  const messages = [];
  /** Plays the trouble that is set for a step, if any. */
  const at = (step, done, proceed = done) => {
    const trouble = mailbox.troubles[step];
    if (!trouble) return proceed();
    mailbox.troublesMet += 1;
    if (trouble !== 'hang') done(refusal(...[trouble].flat()));
  };
  const server = new SMTPServer({
    ...certificate,
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: certificate ? [] : ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => at('greeting', done),
    onAuth({ username, password }, { secure }, done) {
      mailbox.signIns.push({ username, password, secure });
      at('AUTH', done, () => done(null, { user: username }));
    },
    onMailFrom: (_address, _session, done) => at('MAIL', done),
    onRcptTo: (_address, _session, done) => at('RCPT', done),
    onData(stream, _session, done) {
      simpleParser(stream).then((message) => {
        if (mailbox.refusals > 0) {
          mailbox.refusals -= 1;
          return done(refusal(451));
        }
        at('DATA', done, () => {
          messages.push(message);
          done();
        });
      }, done);
    },
  });
  // A client that gives up resets its connection.
  server.on('error', () => undefined);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  const { port } = server.server.address();
  const mailbox = {
    port,
    url: `smtp://127.0.0.1:${port}`,
    /** How many of the next messages to turn away. */
    refusals: 0,
    /** By step, a code to answer with, a code and its words, or `hang`. */
    troubles: {},
    troublesMet: 0,
    signIns: [],
    to: (address) => messages.filter((message) => message.to.value[0].address === address),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return mailbox;
}
