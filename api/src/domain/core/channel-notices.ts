export const CHANNEL_NOTICES = {
  digest: {
    en: '{count} updates are waiting for you. The latest: {text}',
    ar: 'عدد المستجدات التي بانتظارك: {count}. أحدثها: {text}',
  },
  email_ended: {
    en: 'Your mail server says that your address does not exist, so e-mails have stopped. Correct it on your profile',
    ar: 'أفاد خادم بريدك بأن عنوانك غير موجود، فتوقفت الرسائل الإلكترونية. صحّحه في ملفك الشخصي',
  },
  push_ended: {
    en: 'Your device no longer takes notifications from Luban. You can turn them on again on your profile',
    ar: 'لم يعد جهازك يستقبل إشعارات لُبان. يمكنك تفعيلها من جديد في ملفك الشخصي',
  },
  whatsapp_ended: {
    en: 'WhatsApp cannot deliver to your number, so those messages have stopped. You can turn them on again on your profile',
    ar: 'تعذّر على واتساب التوصيل إلى رقمك، فتوقفت رسائله. يمكنك تفعيلها من جديد في ملفك الشخصي',
  },
  sms_ended: {
    en: 'Your number does not take our SMS, so they have stopped. You can turn them on again on your profile',
    ar: 'رقمك لا يستقبل رسائلنا النصية، فتوقفت. يمكنك تفعيلها من جديد في ملفك الشخصي',
  },
  provider_refusing: {
    en: '{name} is refusing messages with the error {text}. Check its account, its settings and its templates',
    ar: 'ترفض خدمة {name} الرسائل بالخطأ {text}. راجع حسابها وإعداداتها وقوالبها',
  },
  message_cap_reached: {
    en: "Today's cap of {count} WhatsApp messages and SMS has been reached. No more are sent today unless you raise it in Settings",
    ar: 'بلغت رسائل واتساب والرسائل النصية حدّها اليومي ({count}). لن يُرسل غيرها اليوم ما لم ترفعه في الإعدادات',
  },
  code_cap_reached: {
    en: "Today's cap of {count} codes has been reached. Nobody can sign in by phone today unless you raise it in Settings",
    ar: 'بلغت رموز الدخول حدّها اليومي ({count}). لن يتمكن أحد من الدخول بالهاتف اليوم ما لم ترفعه في الإعدادات',
  },
};
