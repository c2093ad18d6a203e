import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./load-typescript.js', import.meta.url);
