import { Injectable } from '@nestjs/common';
import { Turns } from '../../../platform/fairness/turns.js';

/** One of an account's imports at a time, since a second would work through the first one's rests. */
@Injectable()
export class ImportTurns extends Turns {
  constructor() {
    super({ perCaller: 1, mayWait: 200 });
  }
}
