import fc from 'fast-check';

fc.configureGlobal({ seed: 20261225, numRuns: 300 });

// Nx sets this for its tasks. A child process that inherited it would colour the output that tests compare.
delete process.env.FORCE_COLOR;
