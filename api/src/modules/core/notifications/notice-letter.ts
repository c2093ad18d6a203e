import { cleanLine } from '../../../domain/core/input/text.js';
import { isolate, type Language } from '../../../domain/core/language.js';
import { shortened } from '../../../domain/core/message-templates.js';
import { headlineOf } from '../../../domain/notices.js';
import type { Letter } from '../../../platform/mail/letter.js';
import { displayNameOf, User } from '../users/user.schema.js';
import { toNotificationView } from './notification.mapper.js';
import type { Notification } from './notification.schema.js';

const SUBJECT_LENGTH = 110;

const WORDS = {
  en: {
    greeting: (name: string): string => `Hello ${name},`,
    reference: (reference: string): string => `Reference: ${reference}`,
    open: 'Open in Luban',
    footnote: 'You get this e-mail because you have an account on Luban.',
    choose: 'Choose which e-mails you get',
  },
  ar: {
    greeting: (name: string): string => `مرحبًا ${name}،`,
    reference: (reference: string): string => `المرجع: ${reference}`,
    open: 'افتح في لُبان',
    footnote: 'تصلك هذه الرسالة لأن لديك حسابًا في لُبان.',
    choose: 'اختر الرسائل التي تصلك',
  },
};

function subjectOf({ key, params = {}, reference }: Notification, lang: Language): string {
  const short = shortened(cleanLine(headlineOf(key, params, lang)), SUBJECT_LENGTH);
  return reference ? `${short} (${reference})` : short;
}

export function noticeLetter(notification: Notification, reader: User, publicUrl: string): Letter {
  const view = toNotificationView(notification, reader.lang);
  const words = WORDS[reader.lang];
  return {
    lang: reader.lang,
    subject: subjectOf(notification, reader.lang),
    paragraphs: [
      words.greeting(isolate(displayNameOf(reader))),
      ...(notification.key === 'message'
        ? view.content.split(/\n+/)
        : [`${view.content.replace(/\.$/, '')}.`]),
      ...(view.reference ? [words.reference(isolate(view.reference))] : []),
    ],
    action: { label: words.open, url: `${publicUrl}${view.link}?lang=${reader.lang}` },
    footnote: words.footnote,
    optOut: { label: words.choose, url: `${publicUrl}/${view.userType}/profile?lang=${reader.lang}#emails` },
  };
}
