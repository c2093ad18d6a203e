export default {
  secondFactor: {
    title: 'Two-step sign-in',
    isOn: 'Signing in needs a code from your authenticator app.',
    isOff: 'With it, a stolen password is not enough to sign in.',
    add: 'Turn on two-step sign-in',
    remove: 'Turn off two-step sign-in',
    turnOn: 'Turn on',
    turnOff: 'Turn off',
    next: 'Continue',
    needsApp: 'You need an authenticator app on your phone. Your other devices will be signed out.',
    scan: 'Scan this with the app, or type the key into it. Then enter the code that it shows.',
    picture: 'QR code of the key',
    recovery: 'Your recovery codes',
    keepThem:
      'Each signs you in once if you lose your phone. Keep them somewhere else. We cannot show them again.',
  },
  errors: {
    second_factor_missing: 'Turn on two-step sign-in before you use the console',
    second_factor_exists: 'Two-step sign-in is already on',
  },
  timeline: {
    second_factor_added: 'Two-step sign-in turned on',
    second_factor_removed: 'Two-step sign-in turned off',
  },
};
