export { NeuralAttackGuard, type NeuralAttackOptions } from './attack/neural-attack-guard.js';
export { NamesGuard, type NamesOptions } from './names/names-guard.js';
export { ClassifierGuard, type ClassifierOptions } from './classifier/classifier-guard.js';
export { TopicGuard, type TopicOptions } from './topic/topic-guard.js';
