import { Injectable } from '@nestjs/common';
import { Turns } from '../../../platform/fairness/turns.js';

/** One client's call-offs all write its wallet, so a burst of them would only make each other run again. */
@Injectable()
export class CallOffTurns extends Turns {
  constructor() {
    super({ perCaller: 1, mayWait: 200 });
  }
}
