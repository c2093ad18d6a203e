import type { DriverLanguage, Words } from './language.js';

type Wording = Words & Partial<Record<DriverLanguage, string>>;

interface Template {
  category: 'AUTHENTICATION' | 'UTILITY' | 'MARKETING';
  wording: Wording;
}

const STOP = {
  en: 'Open {stop} to stop these messages.',
  ar: 'افتح {stop} لإيقاف هذه الرسائل.',
  ur: 'یہ پیغامات بند کرنے کے لیے {stop} کھولیں۔',
  hi: 'ये संदेश बंद करने के लिए {stop} खोलें।',
};

/**
 * All that WhatsApp and SMS can say. Meta approves each wording under its name, so a changed one needs a new name.
 * None may begin or end with a value.
 */
export const TEMPLATES = {
  luban_code: {
    category: 'AUTHENTICATION',
    // For SMS. On WhatsApp, Meta words it.
    wording: {
      en: 'Your Luban code is {code}. It works for 5 minutes. Never give it to anyone.',
      ar: 'رمزك في لُبان {code}. صالح 5 دقائق. لا تعطه لأحد.',
    },
  },
  luban_notice: {
    category: 'UTILITY',
    wording: {
      en: `News of your work on Luban: {text}\nSee it here: {link}\n${STOP.en}`,
      ar: `جديد أعمالك في لُبان: {text}\nالتفاصيل هنا: {link}\n${STOP.ar}`,
    },
  },
  luban_market: {
    category: 'MARKETING',
    wording: {
      en: `New work for you on Luban: {text}\nMake an offer here: {link}\n${STOP.en}`,
      ar: `عمل جديد لك في لُبان: {text}\nقدّم عرضك هنا: {link}\n${STOP.ar}`,
    },
  },
  luban_security: {
    category: 'UTILITY',
    wording: {
      en: 'Luban security notice: {text}\nIf this was not you, contact support at {link} at once.',
      ar: 'تنبيه أمني من لُبان: {text}\nإن لم تكن أنت فتواصل مع الدعم عبر {link} فورًا.',
    },
  },
  luban_driver_link: {
    category: 'UTILITY',
    wording: {
      en: `Luban: {name} has given you trip {trip} from {from} to {to}, on {day}.\nYour trip page: {link}\n${STOP.en}`,
      ar: `لُبان: كلّفك {name} بالرحلة {trip} من {from} إلى {to} بتاريخ {day}.\nصفحة رحلتك: {link}\n${STOP.ar}`,
      ur: `لُبان: {name} نے آپ کو ٹرپ {trip} دیا ہے، {from} سے {to} تک، تاریخ {day}۔\nآپ کے ٹرپ کا صفحہ: {link}\n${STOP.ur}`,
      hi: `लुबान: {name} ने आपको ट्रिप {trip} दी है, {from} से {to} तक, तारीख़ {day}।\nआपकी ट्रिप का पेज: {link}\n${STOP.hi}`,
    },
  },
  luban_trip_changed: {
    category: 'UTILITY',
    wording: {
      en: `Luban: the plan of your trip {trip} has changed.\nSee the new stops and times: {link}\n${STOP.en}`,
      ar: `لُبان: تغيّرت خطة رحلتك {trip}.\nاطّلع على المحطات والمواعيد الجديدة: {link}\n${STOP.ar}`,
      ur: `لُبان: آپ کے ٹرپ {trip} کا پلان بدل گیا ہے۔\nنئے اسٹاپ اور اوقات دیکھیں: {link}\n${STOP.ur}`,
      hi: `लुबान: आपकी ट्रिप {trip} का प्लान बदल गया है।\nनए स्टॉप और समय देखें: {link}\n${STOP.hi}`,
    },
  },
  luban_trip_off: {
    category: 'UTILITY',
    wording: {
      en: `Luban: you are no longer on trip {trip}. Ask your dispatcher what to do next.\n${STOP.en}`,
      ar: `لُبان: لم تعد مكلّفًا بالرحلة {trip}. اسأل مسؤول التشغيل عن الخطوة التالية.\n${STOP.ar}`,
      ur: `لُبان: ٹرپ {trip} اب آپ کے ذمے نہیں ہے۔ آگے کیا کرنا ہے، اپنے دفتر سے پوچھیں۔\n${STOP.ur}`,
      hi: `लुबान: ट्रिप {trip} अब आपके ज़िम्मे नहीं है। आगे क्या करना है, अपने दफ़्तर से पूछें।\n${STOP.hi}`,
    },
  },
  luban_tracking_link: {
    category: 'UTILITY',
    wording: {
      en: `Luban: load {trip} from {name} is on the truck, and on its way to you.\nFollow it here: {link}\n${STOP.en}`,
      ar: `لُبان: تم تحميل الشحنة {trip} من {name}، وهي في طريقها إليك.\nتابعها هنا: {link}\n${STOP.ar}`,
    },
  },
} satisfies Record<string, Template>;
export type TemplateName = keyof typeof TEMPLATES;

export type ValueName = 'code' | 'text' | 'name' | 'trip' | 'from' | 'to' | 'day' | 'link' | 'stop';

/** A short message: what WhatsApp, SMS and push carry. */
export interface Note {
  template: TemplateName;
  lang: DriverLanguage;
  values: Partial<Record<ValueName, string>>;
}

const VALUE = /\{(\w+)\}/g;

export function wordingOf({ template, lang }: Omit<Note, 'values'>): string {
  const { wording }: Template = TEMPLATES[template];
  return wording[lang] ?? wording.en;
}

/** In the order in which they stand, which is how WhatsApp numbers them. */
export function valueNamesIn(wording: string): ValueName[] {
  return [...wording.matchAll(VALUE)].map(([, name]) => name as ValueName);
}

export function fillIn(wording: string, valueOf: (name: ValueName) => string): string {
  return wording.replace(VALUE, (_, name: ValueName) => valueOf(name));
}

/** On one line, as WhatsApp requires. In English without direction marks, one of which would double an SMS's cost. */
export function valueOf({ lang, values }: Note, name: ValueName): string {
  const line = (values[name] ?? '').replace(/\s+/g, ' ').trim();
  return lang === 'en' ? line.replace(/[\u2068\u2069]/g, '') : line;
}

export function textOf(note: Note): string {
  return fillIn(wordingOf(note), (name) => valueOf(note, name));
}

export function shortened(text: string, length: number): string {
  const letters = Array.from(text);
  return letters.length > length ? `${letters.slice(0, length).join('')}…` : text;
}

/** For a user's own words in a message from Luban's number, where a phone would make a link of an address or a number. */
export function unlinked(text: string): string {
  return text
    .replace(/[.。．｡](?=\p{L})/gu, '. ')
    .replace(/@|[/:](?!\p{Nd})/gu, ' ')
    .replace(/(?!\d{4}-\d\d-\d\d\b)\p{Nd}(?:[ .\p{Pd}]?\p{Nd}){7,}/gu, '…');
}
