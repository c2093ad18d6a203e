export const trustErrors = {
  not_delivered_yet: 'يمكن تقييم الرحلة بعد تسليمها',
  already_rated: 'سبق لكم تقييم هذه الرحلة',
  rating_closed: 'أُغلق التقييم بعد أسبوع من التسليم',
  message_empty: 'اكتب رسالة أو أرفق ملفًا',
  thread_closed: 'هذه المحادثة مغلقة',
  not_in_dispute: 'لا يمكن الاطلاع على المحادثة إلا أثناء الاعتراض',
};
