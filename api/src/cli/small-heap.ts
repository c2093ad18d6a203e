import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

// On a large machine V8 lets the heap grow to four times what is in use before it collects. Ours is mostly code
// that stays, so that would be hundreds of megabytes of garbage.
setFlagsFromString('--heap-growing-percent=30');
// The heap's next limit was set while the code was being loaded, and only a collection sets it anew.
setFlagsFromString('--expose-gc');
(runInNewContext('gc') as () => void)();
