import { MINUTE_MS } from '../../../../domain/core/calendar.js';
import { CODE_RULES } from '../../../../domain/core/channels.js';
import {
  fillIn,
  type Note,
  TEMPLATES,
  type ValueName,
  valueNamesIn,
  valueOf,
  wordingOf,
} from '../../../../domain/core/message-templates.js';

const CODE_COMPONENTS = [
  { type: 'BODY', add_security_recommendation: true },
  { type: 'FOOTER', code_expiration_minutes: CODE_RULES.lifeMs / MINUTE_MS },
  { type: 'BUTTONS', buttons: [{ type: 'OTP', otp_type: 'COPY_CODE' }] },
];

function bodyOf(wording: string, publicUrl: string): object {
  const examples: Record<ValueName, string> = {
    code: '123456',
    text: 'Your offer has been accepted (SH-000123).',
    name: 'Example Transport',
    trip: 'SH-000123',
    from: 'Sohar',
    to: 'Nizwa',
    day: '2027-03-01',
    link: `${publicUrl}/example`,
    stop: `${publicUrl}/unsubscribe/example`,
  };
  const names = valueNamesIn(wording);
  return {
    type: 'BODY',
    text: fillIn(wording, (name) => `{{${names.indexOf(name) + 1}}}`),
    example: { body_text: [names.map((name) => examples[name])] },
  };
}

/** Each is the body of one POST to Meta's `message_templates`. */
export function templatesToApprove(publicUrl: string): object[] {
  return Object.entries(TEMPLATES).flatMap(([name, { category, wording: wordings }]) =>
    Object.entries<string>(wordings).map(([language, wording]) => ({
      name,
      language,
      category,
      components: category === 'AUTHENTICATION' ? CODE_COMPONENTS : [bodyOf(wording, publicUrl)],
    })),
  );
}

/** The `template` of a message. A code stands in it twice: in the text, and in the button that copies it. */
export function templateOf(note: Note): object {
  const parameters = valueNamesIn(wordingOf(note)).map((name) => ({
    type: 'text',
    text: valueOf(note, name),
  }));
  const isCode = TEMPLATES[note.template].category === 'AUTHENTICATION';
  return {
    name: note.template,
    language: { policy: 'deterministic', code: note.lang },
    components: [
      { type: 'body', parameters },
      ...(isCode ? [{ type: 'button', sub_type: 'url', index: '0', parameters }] : []),
    ],
  };
}
