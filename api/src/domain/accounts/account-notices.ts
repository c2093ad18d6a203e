export const ACCOUNT_NOTICES = {
  email_changed: {
    en: 'The e-mail address of your account has been changed',
    ar: 'تم تغيير البريد الإلكتروني لحسابك',
  },
  password_changed: { en: 'The password of your account has been changed', ar: 'تم تغيير كلمة مرور حسابك' },
  account_closed: { en: 'Your account has been closed', ar: 'تم إغلاق حسابك' },
  iban_changed: {
    en: 'The IBAN of your account has been changed',
    ar: 'تم تغيير رقم الآيبان لحسابك',
  },
  phone_changed: {
    en: 'The phone number of your account has been changed',
    ar: 'تم تغيير رقم الهاتف لحسابك',
  },
  phone_verified: {
    en: 'The phone number of your account has been verified, and can now sign in with a code',
    ar: 'تم تأكيد رقم الهاتف لحسابك، ويمكن الآن الدخول به برمز',
  },
  phone_claimed: {
    en: 'Somebody else has proved that the phone number on your account is theirs, so it has been removed. Add your own on your profile',
    ar: 'أثبت شخص آخر أن رقم الهاتف المسجّل في حسابك يخصه، فتمت إزالته. أضف رقمك في ملفك الشخصي',
  },
  profile_edited_by_admin: {
    en: 'An administrator corrected the details of your account',
    ar: 'صحّحت إدارة المنصة بيانات حسابك',
  },
  account_verified: {
    en: 'Your account has been verified, and your offers now carry the badge',
    ar: 'تم توثيق حسابك، وأصبحت عروضك تحمل شارة التوثيق',
  },
  verification_lapsed: {
    en: 'Your name or CR number has changed, so your account has to be verified again',
    ar: 'تغيّر اسمك أو رقم سجلك التجاري، لذا يلزم توثيق حسابك من جديد',
  },
  verification_needed: {
    en: '{name} has changed its name or CR number, and needs to be verified again',
    ar: 'تغيّر اسم {name} أو رقم سجله التجاري، ويلزم توثيقه من جديد',
  },
  account_made_hybrid: {
    en: 'Your account can now both ship and carry. Switch between the two in your account menu',
    ar: 'أصبح بإمكان حسابك الشحن والنقل معًا. بدّل بينهما من قائمة حسابك',
  },
  colleague_invited: {
    en: 'Somebody has been invited to join your account as a colleague',
    ar: 'تمت دعوة شخص للانضمام إلى حسابك كزميل',
  },
  colleague_joined: {
    en: '{name} accepted your invitation and joined your team',
    ar: 'تم قبول دعوتك وانضمام {name} إلى فريقك',
  },
  made_operator: {
    en: 'Your role in the team is now operator',
    ar: 'أصبح دورك في الفريق: العمليات',
  },
  made_finance: {
    en: 'Your role in the team is now finance',
    ar: 'أصبح دورك في الفريق: المالية',
  },
  api_key_created: {
    en: 'A new API key has been created for your account',
    ar: 'تم إنشاء مفتاح API جديد لحسابك',
  },
  verification_withdrawn: {
    en: 'An administrator withdrew the verification of your account',
    ar: 'سحبت إدارة المنصة توثيق حسابك',
  },
};
