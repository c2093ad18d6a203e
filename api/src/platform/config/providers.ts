import { createECDH } from 'node:crypto';
import { cleanEnv, str } from 'envalid';
import { address, checked, type Environment, reporter, withoutEmpty } from './validators.js';

export interface WhatsAppSettings {
  apiUrl: string;
  phoneNumberId: string;
  token: string;
  appSecret: string;
  verifyToken: string;
}

export interface TwilioSettings {
  apiUrl: string;
  accountSid: string;
  authToken: string;
  from: string;
}

export interface PushSettings {
  subject: string;
  publicKey: string;
  privateKey: string;
}

export interface ThawaniSettings {
  url: string;
  secretKey: string;
  publishableKey: string;
  webhookSecret: string | undefined;
}

export interface ProviderSettings {
  whatsApp?: WhatsAppSettings;
  twilio?: TwilioSettings;
  push?: PushSettings;
  thawani?: ThawaniSettings;
  /** WhatsApp and SMS go to a folder. Only a local installation that has neither provider does this. */
  writesFiles?: boolean;
}

const apiAddress = address('https', 'http');

function matching(expectation: string, pattern: RegExp): ReturnType<typeof checked<string>> {
  return checked(expectation, (text) => (pattern.test(text) ? text : undefined));
}

function readWhatsApp(environment: Environment): WhatsAppSettings {
  const settings = cleanEnv(
    environment,
    {
      WHATSAPP_API_URL: apiAddress({ default: 'https://graph.facebook.com/v23.0' }),
      WHATSAPP_PHONE_NUMBER_ID: matching("the digits of the number's id at Meta", /^\d+$/)(),
      WHATSAPP_TOKEN: str(),
      WHATSAPP_APP_SECRET: str(),
      WHATSAPP_VERIFY_TOKEN: str(),
    },
    { reporter },
  );
  return {
    apiUrl: settings.WHATSAPP_API_URL.replace(/\/+$/, ''),
    phoneNumberId: settings.WHATSAPP_PHONE_NUMBER_ID,
    token: settings.WHATSAPP_TOKEN,
    appSecret: settings.WHATSAPP_APP_SECRET,
    verifyToken: settings.WHATSAPP_VERIFY_TOKEN,
  };
}

function readTwilio(environment: Environment): TwilioSettings {
  const settings = cleanEnv(
    environment,
    {
      TWILIO_API_URL: apiAddress({ default: 'https://api.twilio.com' }),
      TWILIO_ACCOUNT_SID: matching('AC and 32 hexadecimal digits', /^AC[\da-fA-F]{32}$/)(),
      TWILIO_AUTH_TOKEN: str(),
      TWILIO_FROM: str(),
    },
    { reporter },
  );
  return {
    apiUrl: settings.TWILIO_API_URL.replace(/\/+$/, ''),
    accountSid: settings.TWILIO_ACCOUNT_SID,
    authToken: settings.TWILIO_AUTH_TOKEN,
    from: settings.TWILIO_FROM,
  };
}

/** The public key follows from the private one, so the two cannot be mismatched. */
export function pushSettingsOf(privateKey: string, subject: string): PushSettings {
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(privateKey, 'base64url');
  return { subject, privateKey, publicKey: pair.getPublicKey('base64url') };
}

function readPush(environment: Environment): PushSettings {
  const settings = cleanEnv(
    environment,
    {
      VAPID_PRIVATE_KEY: matching('the key that "luban push-key" prints', /^[\w-]{43}$/)(),
      VAPID_SUBJECT: matching('a mailto: or https: address of the operator', /^(mailto:|https:\/\/)\w\S+$/)(),
    },
    { reporter },
  );
  return pushSettingsOf(settings.VAPID_PRIVATE_KEY, settings.VAPID_SUBJECT);
}

function readThawani(environment: Environment): ThawaniSettings {
  const settings = cleanEnv(
    environment,
    {
      THAWANI_URL: apiAddress({ default: 'https://checkout.thawani.om' }),
      THAWANI_SECRET_KEY: str(),
      THAWANI_PUBLISHABLE_KEY: str(),
      THAWANI_WEBHOOK_SECRET: str({ default: undefined }),
    },
    { reporter },
  );
  return {
    url: settings.THAWANI_URL.replace(/\/+$/, ''),
    secretKey: settings.THAWANI_SECRET_KEY,
    publishableKey: settings.THAWANI_PUBLISHABLE_KEY,
    webhookSecret: settings.THAWANI_WEBHOOK_SECRET,
  };
}

/** Each is turned on by its secret, and then needs the rest of its settings. */
export function readProviders(environment: Environment): ProviderSettings {
  const given = withoutEmpty(environment);
  return {
    whatsApp: given.WHATSAPP_TOKEN ? readWhatsApp(given) : undefined,
    twilio: given.TWILIO_AUTH_TOKEN ? readTwilio(given) : undefined,
    push: given.VAPID_PRIVATE_KEY ? readPush(given) : undefined,
    thawani: given.THAWANI_SECRET_KEY ? readThawani(given) : undefined,
  };
}
