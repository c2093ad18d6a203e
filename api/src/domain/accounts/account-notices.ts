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
  verification_expired: {
    en: 'One of your company papers has expired, so your account is no longer verified. Upload the new one',
    ar: 'انتهت صلاحية أحد مستندات منشأتك، فلم يعد حسابك موثّقًا. ارفع المستند الجديد',
  },
  papers_to_review: {
    en: '{name} has uploaded company papers for review',
    ar: 'مستندات من {name} بانتظار المراجعة',
  },
  paper_approved: { en: 'One of your company papers has been approved', ar: 'تم اعتماد أحد مستندات منشأتك' },
  paper_sent_back: {
    en: 'One of your company papers has been sent back',
    ar: 'أُعيد إليك أحد مستندات منشأتك',
  },
  luban_posted: { en: 'Luban has posted a load for your account', ar: 'نشرت لُبان شحنة نيابةً عن حسابك' },
  luban_accepted: {
    en: 'Luban has accepted an offer for your account, and its price is held from your credit',
    ar: 'قبلت لُبان عرضًا نيابةً عن حسابك، وحُجز سعره من رصيدك',
  },
  luban_recorded_step: {
    en: 'Luban has recorded a step of a trip for your account',
    ar: 'سجّلت لُبان خطوة من رحلة نيابةً عن حسابك',
  },
  admin_invited: {
    en: '{name} invited {text} to be an admin',
    ar: 'دعوة من {name} إلى {text} للانضمام إلى الإدارة',
  },
  admin_duty_changed: { en: 'Your duty as an admin has been changed', ar: 'تم تغيير مهمتك في الإدارة' },
  safeguard_weakened: {
    en: '{name} turned a safeguard off, or raised the amount that needs a second admin',
    ar: 'إيقاف أحد الضمانات أو رفع المبلغ الذي يحتاج إلى موافقة ثانية بواسطة {name}',
  },
  second_factor_added: {
    en: 'Signing in to your account now needs a code from an authenticator app',
    ar: 'أصبح الدخول إلى حسابك يتطلب رمزًا من تطبيق المصادقة',
  },
  second_factor_removed: {
    en: 'Signing in to your account no longer needs a code from an authenticator app',
    ar: 'لم يعد الدخول إلى حسابك يتطلب رمزًا من تطبيق المصادقة',
  },
};
