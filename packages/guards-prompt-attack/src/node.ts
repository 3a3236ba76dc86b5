// Apart from the guard, so that applications do not load the training examples.
export { adaptModel } from './training/adapt.js';
