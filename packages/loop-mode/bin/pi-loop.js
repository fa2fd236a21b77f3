#!/usr/bin/env node
// For a checkout. A Node that cannot run TypeScript needs `npm run build` first.
await import(process.features.typescript ? "../src/cli/main.ts" : "../dist/cli/main.js");
