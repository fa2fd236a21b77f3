packages:
  - packages/*

allowBuilds:
  node: true
  esbuild: false
  pnpm: false
  koffi: false
  protobufjs: false
  "@google/genai": false
