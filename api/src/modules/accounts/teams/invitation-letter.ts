import { isolate, type Language } from '../../../domain/core/language.js';
import { type ColleagueRole, INVITATION_DAYS } from '../../../domain/accounts/teams.js';
import type { Letter } from '../../../platform/mail/letter.js';
import type { Invitation } from './invitation.schema.js';

const WORK: Record<ColleagueRole | 'admin', Record<Language, string>> = {
  operator: {
    en: 'As an operator you will run its shipments, contracts and offers.',
    ar: 'سيكون دورك في العمليات: إدارة الشحنات والعقود والعروض.',
  },
  admin: {
    en: 'As an admin you will help to run the market, from its console.',
    ar: 'سيكون دورك في إدارة المنصة، من خلال لوحة الإدارة.',
  },
  finance: {
    en: 'In finance you will see all its records, and handle its bills and bank transfers.',
    ar: 'سيكون دورك في المالية: الاطلاع على جميع السجلات ومتابعة الفواتير والتحويلات البنكية.',
  },
};

export function invitationLetter(
  { lang, teamRole, adminDuty }: Invitation,
  accountName: string,
  url: string,
): Letter {
  const [name, work] = [isolate(accountName), WORK[adminDuty ? 'admin' : teamRole]];
  const letters: Record<Language, Omit<Letter, 'lang'>> = {
    en: {
      subject: `Join ${name} on Luban`,
      paragraphs: [
        `${name} has invited you to its team on Luban, the freight marketplace. ${work.en}`,
        `The link below works once, for ${INVITATION_DAYS} days.`,
      ],
      action: { label: 'Accept the invitation', url },
      footnote: 'If you did not expect this, ignore this e-mail. No sign-in is made until you accept.',
    },
    ar: {
      subject: `دعوة للانضمام إلى فريق ${name} في لُبان`,
      paragraphs: [
        `وصلتك دعوة للانضمام إلى فريق ${name} في لُبان، منصة الشحن البري. ${work.ar}`,
        `الرابط أدناه صالح لمرة واحدة ولمدة ${INVITATION_DAYS} أيام.`,
      ],
      action: { label: 'اقبل الدعوة', url },
      footnote: 'إن لم تكن تتوقع هذه الدعوة فتجاهل هذه الرسالة، ولن يُنشأ لك حساب ما لم تقبلها.',
    },
  };
  return { lang, ...letters[lang] };
}
