export { guardedFetch, type GuardedFetch, type GuardedFetchOptions } from './guarded-fetch.js';
export { guardedRoute, type GuardedRouteOptions } from './guarded-route.js';
