export { DestructiveSqlGuard, type DestructiveSqlOptions } from './destructive-sql-guard.js';
