const reach = {
  code: {
    label: 'Code',
    labelOfNew: 'Code for the new number',
    send: 'Send the code',
    goesTo: 'We send six digits to %{phone}.',
    goesToNew: 'We send six digits to the new number.',
    sent: {
      whatsapp: 'We have sent six digits to %{phone} by WhatsApp. They work for five minutes.',
      sms: 'We have sent six digits to %{phone} by SMS. They work for five minutes.',
    },
    resend: 'Send again',
    resendIn: 'Send again in %{seconds} s',
    bySms: 'Send by SMS instead',
  },
  byPhone: {
    hint: 'We send you a code, so you need no e-mail or password. If you are new, this opens a carrier’s account for you and your truck.',
    continue: 'Continue',
    changeNumber: 'Change number',
    byEmail: 'Use e-mail',
    isNew:
      'This number has no account yet. Give your name to open a carrier’s account, with you as its driver. To send goods, register by e-mail instead.',
    wantsMessages:
      'Send me news of loads, offers, trips and payments by WhatsApp. I can stop it at any time.',
    taken:
      'Another account holds %{phone}, but has not verified it. If that account is yours, sign in by e-mail and verify the number on your profile.',
    claimHint: 'If it is not yours, go on: the number is taken off that account, and its owner is told.',
    claim: 'Take my number',
  },
  verification: {
    done: 'Verified',
    missing: 'Not verified',
    verify: 'Verify',
    phone: {
      verify: 'Verify the phone number',
      why: 'Only a verified number gets messages and codes.',
      done: 'Your phone number has been verified',
      change: 'Change the phone number',
      changeHint: 'Codes and messages will go to the new number. We tell the old one of the change.',
      new: 'New phone number',
    },
    email: {
      none: 'None. You do not need one.',
      add: 'Add an e-mail address',
      addHint: 'We send it a link to confirm it. You can still sign in with a code.',
      send: 'Send a link to verify it',
      sent: 'We have e-mailed you a link to confirm your address',
      title: 'Confirm your e-mail address',
      hint: 'Confirm only if the account on Luban is yours.',
      confirm: 'Confirm my address',
      done: 'Your e-mail address is confirmed',
      goOn: 'Go to Luban',
      deadHint: 'A link works for three days. Sign in, and ask for a new one on your profile.',
    },
    noPassword: 'None. You sign in with a code that is sent to your phone.',
    holdWarning: 'After this change, payouts are held for two days, in case it was not you who made it.',
  },
  channels: {
    name: { email: 'E-mail', push: 'Push', whatsapp: 'WhatsApp', sms: 'SMS' },
    state: {
      open: 'On for the topics that you tick below.',
      no_address: 'Add a phone number under Details first.',
      no_email: 'Your account has no e-mail address.',
      unverified: 'Verify your phone number first.',
      refused: 'Stopped, because messages could not be delivered.',
      opted_out: 'Stopped at your request.',
    },
    resume: 'Resume',
    timing:
      'On your phone, what needs an answer comes at once. So do new work and all push messages from 07:00 to 21:00. The rest comes as one digest at 07:00.',
  },
  push: {
    allow: 'Allow',
    allowHere: 'Allow notifications on this device',
    stop: 'Turn off',
    allowed: 'Notifications are on for this device',
    stopped: 'Notifications are off for this device',
    state: {
      on: 'On for this device.',
      off: 'Off for this device.',
      denied:
        'This browser blocks Luban’s notifications. Allow them in its settings for this site, then come back.',
      failed: 'This browser could not turn notifications on. Check your connection and try again.',
      needs_install: 'On an iPhone or iPad, add Luban to the Home Screen first, and open it from there.',
      unsupported: 'This browser cannot show notifications.',
    },
  },
  install: {
    title: 'Add to home screen',
    hint: 'Luban then opens like an app, with one tap.',
    onIos:
      'In Safari, tap Share and then “Add to Home Screen”. Open Luban from there, and sign in once more.',
  },
  getStarted: {
    title: 'Get started',
    hide: 'Hide this list',
    truck: 'Add your truck',
    truckHint: 'You then hear of the loads that fit it.',
    push: 'Turn on notifications',
    pushHint: 'Hear of a new load, and that you have won it.',
  },
  optOut: {
    title: 'Stop the messages',
    question: 'Stop Luban’s WhatsApp messages and SMS to %{phone}?',
    hint: 'That includes links to trips and deliveries. Codes that you ask for and security warnings still come.',
    done: 'Luban’s messages to %{phone} have stopped',
    doneHint: 'Keep this link if you may want them again.',
    undo: 'Turn them on again',
    undoEarlier: 'Stopped them earlier? Turn them on again',
    undone: 'The messages are on again',
    deadHint: 'Open the link in the latest message that you got from Luban.',
  },
};

export default [reach] as const;
