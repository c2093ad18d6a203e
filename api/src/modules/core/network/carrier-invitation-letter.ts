import { CARRIER_INVITATION_DAYS } from '../../../domain/core/audiences.js';
import { isolate, type Language } from '../../../domain/core/language.js';
import type { Letter } from '../../../platform/mail/letter.js';

export function carrierInvitationLetter(lang: Language, clientName: string, url: string): Letter {
  const name = isolate(clientName);
  const letters: Record<Language, Omit<Letter, 'lang'>> = {
    en: {
      subject: `${name} invites you to carry its freight`,
      paragraphs: [
        `${name} buys its freight on Luban, and has invited you to be one of its approved carriers. You would see the loads and tenders that it keeps for them.`,
        `Follow the link to register as a carrier, or to sign in. It works once, for ${CARRIER_INVITATION_DAYS} days.`,
      ],
      action: { label: 'See the invitation', url },
      footnote: 'If you did not expect this, ignore this e-mail.',
    },
    ar: {
      subject: `دعوة من ${name} لنقل شحناته`,
      paragraphs: [
        `وصلتك دعوة من ${name} لتكون من ناقليه المعتمدين في لُبان، فتظهر لك الشحنات والمناقصات المخصصة لهم.`,
        `افتح الرابط لتسجّل ناقلًا أو لتدخل إلى حسابك. وهو صالح لمرة واحدة ولمدة ${CARRIER_INVITATION_DAYS} يومًا.`,
      ],
      action: { label: 'اعرض الدعوة', url },
      footnote: 'إن لم تكن تتوقع هذه الدعوة فتجاهل هذه الرسالة.',
    },
  };
  return { lang, ...letters[lang] };
}
