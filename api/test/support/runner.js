// jest-light-runner 0.7 answers one worker's request for its settings to all of them, and a worker that is not yet
// listening then waits for ever. 0.8 mends that but needs Node 22, so until then each file gets a channel of its own.
import LightRunner from 'jest-light-runner/child-process';

function channelAnswering(workerData) {
  let send;
  return {
    onMessage: (listener) => (send = listener),
    postMessage(message) {
      if (message === 'jest-light-runner-get-worker-data')
        send({ type: 'jest-light-runner-worker-data', workerData });
    },
  };
}

export default class Runner extends LightRunner {
  _runTest(test) {
    const pool = this._testRunners.get(test.context.config)?.pool;
    // With one worker, the files run in this process.
    if (!pool?.options) return super._runTest(test);
    return pool.run(test.path, { channel: channelAnswering(pool.options.workerData) });
  }
}
