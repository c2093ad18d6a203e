import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';

/** A folder with Meta's and Twilio's own OpenAPI files, which are theirs and so are not kept here. */
const FOLDER = process.env.PROVIDER_SPECS;

function compile() {
  const read = (name) =>
    readFileSync(
      join(
        FOLDER,
        readdirSync(FOLDER).find((each) => name.test(each)),
      ),
      'utf8',
    );
  const meta = parse(read(/^whatsapp.*\.yaml$/), { uniqueKeys: false, maxAliasCount: -1 });
  const twilio = JSON.parse(read(/^twilio.*\.json$/));
  // Meta's pattern for a button's index, "^[2-6, 11-14]$", leaves out the 0 that its own examples use.
  for (const schema of [
    meta.components.schemas.TemplateComponent,
    meta.components.schemas.ButtonComponent.allOf[1],
  ])
    schema.properties.index.pattern = '^\\d$';

  const ajv = new Ajv2020({ strict: false, validateSchema: false, validateFormats: false });
  const within = ({ components }, schema) => ajv.compile({ ...schema, components });
  const sms = twilio.paths['/2010-04-01/Accounts/{AccountSid}/Messages.json'].post.requestBody.content;
  const template = meta.paths['/{Version}/{WABA-ID}/message_templates'].post.requestBody.content;
  const named = (name) => ({ $ref: `#/components/schemas/${name}` });
  // The file tells components apart by a discriminator, which JSON Schema does not follow.
  const items = { anyOf: [named('BodyComponent'), named('ButtonComponent')] };
  return {
    whatsapp: within(meta, {
      allOf: [named('Message'), { properties: { template: { properties: { components: { items } } } } }],
    }),
    template: within(meta, template['application/json'].schema),
    sms: within(twilio, { ...sms['application/x-www-form-urlencoded'].schema, additionalProperties: false }),
  };
}

const validators = FOLDER && compile();

/** Empty too without `PROVIDER_SPECS`, when only the stand-ins' own rules apply. */
export function problemsBySpecs(kind, request) {
  return !validators || validators[kind](request) ? [] : validators[kind].errors;
}
